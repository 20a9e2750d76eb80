import { DoorOpen } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import type { JoinLesson, LessonDoor } from "../api/lessons";
import { tidyCode } from "../app/codes";
import { GameSpread, Intro } from "../app/GameSpread";
import { Trouble } from "../app/Trouble";
import { useApi } from "../app/useApi";
import { KnockNumber } from "../room/Knocks";
import { Button, LabelledInput, Panel, Spinner, useTheme } from "../ui";
import { Teams } from "./Teams";
import { type Entering, useEntering } from "./useEntering";
import { WordGate } from "./WordGate";

const LONGEST_NAME = 40;

export default function LessonPage() {
  const code = tidyCode(useParams().code ?? "");
  const { data, error, reload } = useApi<LessonDoor>(`lessons/${encodeURIComponent(code)}`);
  // A look that fails must not take away what the pupil is typing.
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);
  const door = last?.code === code && error?.code !== "unknown_code" ? last : undefined;
  useTheme(door?.game.theme);
  if (door) return <Entrance key={code} door={door} lookAgain={reload} />;
  return error ? <Trouble error={error} onRetry={reload} /> : <Spinner className="min-h-dvh" />;
}

function Entrance({ door, lookAgain }: { door: LessonDoor; lookAgain: () => void }) {
  const { t } = useTranslation("lesson");
  const way = useEntering(door.code, lookAgain);
  const { fault, knock, gate } = way;
  return (
    <GameSpread
      brief
      game={door.game}
      eyebrow={door.name || t("code", { code: door.code })}
      more={<Intro game={door.game} />}
    >
      <p role="status" className="text-lg">
        {t(`phase.${door.phase}`)}
      </p>
      {fault && (
        <p role="alert" className="sticky top-2 z-10 rounded-xl border border-bad bg-surface px-4 py-3">
          {fault}
        </p>
      )}
      {knock ? (
        <Panel className="grid gap-3 text-center">
          <p>{t("knock.show", { team: knock.team })}</p>
          <KnockNumber id={knock.id} />
          <Spinner label={t("knock.waiting")} className="py-2" />
          <Button variant="ghost" size="sm" disabled={way.busy} onClick={way.withdraw}>
            {t("knock.stop")}
          </Button>
        </Panel>
      ) : gate ? (
        <WordGate door={door} gate={gate} way={way} />
      ) : (
        <Choices door={door} way={way} />
      )}
    </GameSpread>
  );
}

function Choices({ door, way }: { door: LessonDoor; way: Entering }) {
  const { t } = useTranslation("lesson");
  const { held, busy } = way;
  const { grouping, phase } = door;
  // While the lesson is stopped, most who come here are coming back.
  const returning = (phase === "paused" || phase === "ended") && door.teams.length > 0;
  const teams = door.teams.length > 0 && <Teams door={door} way={way} />;
  return (
    <>
      {held && (
        <div className="grid gap-1">
          <Button size="lg" onClick={() => way.enter({ code: held.code, playerToken: held.token })}>
            {held.role ? t("door.continueAs", { role: held.role }) : t("continue")}
          </Button>
          <Button variant="ghost" size="sm" onClick={way.forgetHeld}>
            {t("someoneElse")}
          </Button>
        </div>
      )}
      {returning && teams}
      {phase !== "ended" && (
        <Panel className="grid grid-cols-1 gap-3">
          <Newcomer grouping={grouping} quiet={Boolean(held) || returning} busy={busy} onJoin={way.join} />
        </Panel>
      )}
      {!returning && teams}
    </>
  );
}

interface NewcomerProps {
  grouping: LessonDoor["grouping"];
  /** Another way in is the likelier one. */
  quiet: boolean;
  busy: boolean;
  onJoin: (body: JoinLesson) => void;
}

function Newcomer({ grouping, quiet, busy, onJoin }: NewcomerProps) {
  const { t } = useTranslation("lesson");
  const [name, setName] = useState("");
  const join = () => onJoin({ team: name.trim() || null });
  return (
    <>
      {grouping === "pairs" || grouping === "tables" ? (
        <p className="text-muted">{t(`${grouping}.new`)}</p>
      ) : (
        <LabelledInput
          label={t(`${grouping}.new`)}
          value={name}
          maxLength={LONGEST_NAME}
          autoCapitalize="words"
          onChange={setName}
          onEnter={join}
        />
      )}
      <Button
        size="lg"
        icon={DoorOpen}
        variant={quiet ? "secondary" : "primary"}
        disabled={busy}
        onClick={join}
      >
        {t("join")}
      </Button>
    </>
  );
}
