import { Hand, KeyRound } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { LessonDoor } from "../api/lessons";
import { Button, LabelledInput, Panel, useRoleName } from "../ui";
import type { Entering, Gate } from "./useEntering";

const LONGEST_WORD = 40;

export function WordGate({ door, gate, way }: { door: LessonDoor; gate: Gate; way: Entering }) {
  const { t } = useTranslation("lesson");
  const roleName = useRoleName(door.game);
  const [word, setWord] = useState("");
  // The word says which seat it opens, so a pupil who has forgotten their role still gets their own.
  const rejoin = () => word.trim() && way.join({ team: gate.team, word });
  return (
    <Panel as="section" className="grid grid-cols-1 gap-3">
      <div>
        <h2 className="font-heading font-semibold text-2xl lining-nums">
          {gate.seat ? `${gate.team}: ${roleName(gate.seat)}` : gate.team}
        </h2>
        <p className="text-muted">{t("gate.why")}</p>
      </div>
      <LabelledInput
        label={t("gate.word")}
        autoFocus
        value={word}
        maxLength={LONGEST_WORD}
        onChange={setWord}
        onEnter={rejoin}
      />
      <Button size="lg" icon={KeyRound} disabled={way.busy || !word.trim()} onClick={rejoin}>
        {t("gate.enter")}
      </Button>
      <Button variant="secondary" icon={Hand} disabled={way.busy} onClick={() => way.knockAt(gate)}>
        {t("gate.knock")}
      </Button>
      <Button variant="ghost" size="sm" onClick={() => way.showGate(null)}>
        {t("gate.back")}
      </Button>
    </Panel>
  );
}
