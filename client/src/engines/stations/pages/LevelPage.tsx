import { FileWarning, Play } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import type { Admission, CreateRoom } from "../../../api/room";
import { GameSpread } from "../../../app/GameSpread";
import { api } from "../../../app/http";
import { Page } from "../../../app/Page";
import { Trouble } from "../../../app/Trouble";
import { useApi, useAttempt } from "../../../app/useApi";
import { recordOf } from "../../../room/results/records";
import { heldSeats, useEnterRoom } from "../../../room/seats";
import { Button, EmptyState, LabelledInput, Markdown, Spinner, useTheme } from "../../../ui";
import { tabStorage } from "../../../ui/storage";
import type { LevelStart } from "../api";
import { TodaysBest } from "../Standings";
import { LoadSave } from "./LoadSave";
import { rememberLevelLink } from "./levelLink";
import { Rules } from "./Rules";

const LONGEST_TEAM_NAME = 40;

export default function LevelPage() {
  const { code = "" } = useParams();
  const { t, i18n } = useTranslation("stations");
  const {
    data: level,
    error,
    reload,
  } = useApi<LevelStart>(`levels/${encodeURIComponent(code)}?lang=${i18n.language}`);
  const enterRoom = useEnterRoom();
  const [busy, attempt] = useAttempt();
  const [team, setTeam] = useState(() => String(tabStorage.read("team") ?? ""));
  useTheme(level?.card.theme);
  useEffect(() => {
    if (level) rememberLevelLink(level.roomCode, code);
  }, [level, code]);
  if (error?.code === "level_broken") return <Broken problems={error.message} onRetry={reload} />;
  if (error) return <Trouble error={error} onRetry={reload} />;
  if (!level) return <Spinner className="min-h-dvh" />;

  const start = () =>
    attempt(async () => {
      tabStorage.write("team", team);
      const body: CreateRoom = { gameId: code, team: team.trim() || null, lang: i18n.language };
      enterRoom(await api<Admission>("rooms", { body }));
    });
  const more = (
    <div className="mt-6 grid grid-cols-1 gap-6">
      <div lang={level.language}>
        <Markdown className="text-[1.0625rem]">{level.intro}</Markdown>
      </div>
      <TodaysBest of={`levels/${encodeURIComponent(code)}`} />
    </div>
  );
  const held = heldSeats().find(({ gameId, finished }) => gameId === level.roomCode && !finished);
  const dock = (
    <div className="grid grid-cols-1 gap-2">
      {held && (
        <Button size="lg" icon={Play} onClick={() => enterRoom({ code: held.code, playerToken: held.token })}>
          {held.role ? t("door.continueAs", { role: held.role }) : t("continue")}
        </Button>
      )}
      <Button
        size={held ? undefined : "lg"}
        variant={held ? "secondary" : "primary"}
        icon={held ? undefined : Play}
        disabled={busy}
        onClick={start}
      >
        {t(held ? "start.afresh" : "game.start")}
      </Button>
    </div>
  );
  return (
    <GameSpread brief game={level.card} eyebrow={level.roomCode} more={more} dock={dock}>
      <Rules level={level} replay={Boolean(recordOf(level.roomCode))} />
      <LabelledInput
        className="mt-2"
        label={t("start.team")}
        value={team}
        maxLength={LONGEST_TEAM_NAME}
        placeholder={t("start.teamHelp")}
        autoCapitalize="words"
        onChange={setTeam}
        onEnter={start}
      />
      <LoadSave />
    </GameSpread>
  );
}

/** The first line of `problems` only introduces the rest. */
function Broken({ problems, onRetry }: { problems: string; onRetry: () => void }) {
  const { t } = useTranslation("stations");
  return (
    <Page title={t("start.broken")} centred>
      <EmptyState heading="h1" icon={FileWarning} title={t("start.broken")} text={t("start.brokenHelp")}>
        <Button onClick={onRetry}>{t("trouble.retry")}</Button>
      </EmptyState>
      <p
        lang="en"
        className="mx-auto min-w-0 max-w-3xl whitespace-pre-line rounded-xl bg-sunken p-4 font-mono text-sm"
      >
        {problems.slice(problems.indexOf("\n") + 1)}
      </p>
    </Page>
  );
}
