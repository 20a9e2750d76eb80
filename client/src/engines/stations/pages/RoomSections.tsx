// What a level adds to the lobby, the pause screen and the results.
import { Download, RotateCcw } from "lucide-react";
import { useCallback, useEffect } from "react";
import { useTranslation } from "react-i18next";
import type { RoomView } from "../../../api/room";
import { useApi, useAttempt } from "../../../app/useApi";
import { useRoom } from "../../../room/context";
import { appUrl, Button, ButtonLink, Markdown, Panel, Switch } from "../../../ui";
import { useStore } from "../../../ui/store";
import type { RoomLevel } from "../api";
import { Meter, useDownload } from "../challenges/Download";
import { preloadChallenge, traitsOf } from "../challenges/registry";
import { clockFace } from "../clock";
import type { PlayProps } from "../play/actions";
import { focusRule } from "../play/focus";
import { saveGame } from "../play/save";
import { useReplay } from "../play/useReplay";
import { graphics, prefersList } from "../play/viewChoice";
import { useWorkKeeping, useWorkStanding } from "../play/work";
import { TodaysBest } from "../Standings";
import { Warning } from "../Warning";
import { levelLink } from "./levelLink";
import { Rules } from "./Rules";

function useLevel(): RoomLevel | undefined {
  const { room, token } = useRoom();
  return useApi<RoomLevel>(`rooms/${room.code}/level`, token).data;
}

export function LevelLobby({ room }: { room: RoomView }) {
  const { t } = useTranslation("stations");
  const level = useLevel();
  const wantsList = useStore(prefersList);
  const { playersStart, ranked } = room.policy;
  useReplay();
  const noWebgl = !wantsList && graphics() === "none";
  const model = wantsList || noWebgl ? null : level?.model;
  useEffect(() => {
    // Both go into the browser's cache, so that no time on the clock is spent waiting for them.
    if (model)
      Promise.all([fetch(appUrl(model)).then((reply) => reply.blob()), import("../room3d/Room3d")]).catch(
        () => {},
      );
  }, [model]);
  if (!level) return null;
  return (
    <Panel className="grid grid-cols-1 gap-4">
      <Rules level={level} relaxed={room.relaxed} replay={playersStart && !ranked} inLesson={!playersStart} />
      {level.runtimes.map((runtime) => (
        <Runtime key={runtime} type={runtime} />
      ))}
      {noWebgl && <Warning>{t("view.noWebgl")}</Warning>}
      {level.model && !noWebgl && (
        <Switch
          label={t("view.list")}
          hint={t("view.listHelp")}
          checked={wantsList}
          onChange={prefersList.set}
        />
      )}
    </Panel>
  );
}

function Runtime({ type }: { type: string }) {
  const { t } = useTranslation("stations");
  const { state, share } = useDownload(useCallback((progress) => preloadChallenge(type, progress), [type]));
  const words = t(`runtime.${state}`, { name: traitsOf(type).runtimeName });
  if (state === "failed") return <Warning>{words}</Warning>;
  return <Meter share={state === "ready" ? 1 : share}>{words}</Meter>;
}

export function SavedCard({ room }: { room: RoomView }) {
  const { t } = useTranslation("stations");
  const { token } = useRoom();
  const level = useLevel();
  const [busy, attempt] = useAttempt();
  const { time, label } = clockFace(room.clock, room.now);
  useWorkKeeping();
  const work = useWorkStanding();
  return (
    <Panel as="section" className="grid grid-cols-1 gap-4">
      <dl data-testid="saved" className="grid grid-cols-2 text-center">
        <Figure label={t(label)} value={time} />
        {level && <Figure label={t("results.keys")} value={`${level.solved}/${level.stationCount}`} />}
      </dl>
      <p data-testid="work-kept" role="status" className="text-center text-muted text-sm">
        {t(`work.${work}`)}
      </p>
      {room.policy.playersPause && (
        <>
          <Button
            variant="secondary"
            icon={Download}
            disabled={busy}
            onClick={() => attempt(() => saveGame(room.code, token))}
          >
            {t("save.download")}
          </Button>
          <p className="text-muted text-sm">{t("save.keep")}</p>
        </>
      )}
      {level && level.focusPenaltySeconds > 0 && !room.relaxed && (
        <Warning>{t(focusRule(), { seconds: level.focusPenaltySeconds })}</Warning>
      )}
      {room.game.intro && <Markdown className="border-line border-t pt-4">{room.game.intro}</Markdown>}
    </Panel>
  );
}

function Figure({ label, value }: { label: string; value: string }) {
  return (
    <div>
      <dt className="eyebrow text-muted">{label}</dt>
      <dd className="font-heading font-semibold text-3xl lining-nums">{value}</dd>
    </div>
  );
}

export function LevelSummary({ play, room }: Pick<PlayProps, "play" | "room">) {
  const { t } = useTranslation("stations");
  const { token } = useRoom();
  const { playersStart, ranked } = room.policy;
  const byCode = useLevel()?.opensByCode && `/level/${play.roomCode}`;
  const again = playersStart && (levelLink(play.roomCode) ?? byCode);
  return (
    <>
      {play.focusPenaltySeconds > 0 && (
        <p data-testid="times-away" className="text-center text-muted">
          {t("results.away", { times: play.timesAway })}
        </p>
      )}
      {playersStart && !ranked && play.escaped && (
        <p className="text-center text-muted">{t("rules.replay")}</p>
      )}
      {again && (
        <ButtonLink to={again} size="lg" icon={RotateCcw}>
          {t("results.again")}
        </ButtonLink>
      )}
      <TodaysBest of={`rooms/${room.code}`} token={token} />
    </>
  );
}
