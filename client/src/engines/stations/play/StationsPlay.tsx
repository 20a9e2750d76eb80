import { DoorOpen } from "lucide-react";
import { lazy, Suspense, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { closest, nativeName } from "../../../i18n/tags";
import { useRoom } from "../../../room/context";
import { StorageWarning } from "../../../room/StorageWarning";
import { Button, cx, Dialog, Markdown, Spinner, toast, useOnChange, useTabState } from "../../../ui";
import { useStore } from "../../../ui/store";
import { preloadChallenge } from "../challenges/registry";
import { ListView } from "../list/ListView";
import { useLeaderboard } from "../Standings";
import { Warning } from "../Warning";
import type { PlayProps } from "./actions";
import { Closeup } from "./Closeup";
import { FocusGuard } from "./FocusGuard";
import { Hud } from "./Hud";
import { useNews } from "./useNews";
import { useReplay } from "./useReplay";
import { graphics, type Obstacle, prefersList } from "./viewChoice";
import { useWorkKeeping } from "./work";

const Room3d = lazy(() => import("../room3d/Room3d"));

export function StationsPlay(props: PlayProps) {
  const { play, room, serverNow, showResults } = props;
  const { t } = useTranslation("stations");
  // What the player is looking at closely, which a reload comes back to.
  const [openId, setOpenId] = useTabState<string>(`closeup.${room.code}`);
  const [failure, setFailure] = useState<Obstacle>();
  const [leaving, setLeaving] = useState(false);
  const wantsList = useStore(prefersList);
  const noWebgl = !wantsList && graphics() === "none";
  const obstacle = !play.model ? "noModel" : noWebgl ? "noWebgl" : failure;
  const model = wantsList || obstacle ? null : play.model;
  const hasBoard = play.displays.some(({ show }) => show === "leaderboard");
  const entries = useLeaderboard(hasBoard ? `rooms/${room.code}` : null, useRoom().token);
  const send = useNews(play, openId, props.send);
  useWorkKeeping();
  useReplay();
  useLanguageNote(play);
  usePanelsReady(play);

  const over = Boolean(room.result) && (!play.escaped || (leaving && !model));
  useEffect(() => {
    if (over) showResults();
  }, [over, showResults]);

  const switchView = () => {
    setFailure(undefined);
    prefersList.set(Boolean(model));
  };
  return (
    <div className={cx("relative flex min-h-0 flex-1 flex-col", !model && "candlelit")}>
      <Hud play={play} inRoom={Boolean(model)} onSwitch={play.model && !noWebgl ? switchView : undefined} />
      {model ? (
        <Suspense fallback={<Spinner className="flex-1" />}>
          <h1 className="sr-only">{room.game.title}</h1>
          <Room3d
            model={model}
            play={play}
            room={room}
            serverNow={serverNow}
            entries={entries}
            openId={openId}
            onOpen={setOpenId}
            leaving={leaving}
            onLeft={showResults}
            onFailure={setFailure}
          />
        </Suspense>
      ) : (
        <div className="relative min-h-0 flex-1 overflow-y-auto">
          <div className="mx-auto grid max-w-6xl grid-cols-1 gap-5 px-4 pt-3 pb-10">
            <h1 className="font-heading font-semibold text-3xl">{room.game.title}</h1>
            <StorageWarning />
            {obstacle && <Warning>{t(`view.${obstacle}`)}</Warning>}
            <ListView play={play} entries={entries} onOpen={setOpenId} />
          </div>
        </div>
      )}
      {openId && !room.result && (
        <Closeup
          key={openId}
          {...props}
          send={send}
          id={openId}
          entries={entries}
          onClose={() => setOpenId(null)}
        />
      )}
      {play.focusPenaltySeconds > 0 && !room.result && <FocusGuard {...props} send={send} />}
      <Dialog
        insistent
        open={play.escaped && !leaving}
        onClose={() => setLeaving(true)}
        title={t("exit.title")}
        footer={
          <Button icon={DoorOpen} onClick={() => setLeaving(true)}>
            {t("exit.open")}
          </Button>
        }
      >
        {play.exit.message && <Markdown className="text-[1.0625rem]">{play.exit.message}</Markdown>}
      </Dialog>
    </div>
  );
}

/** A player who changes language in play is told if the puzzles cannot follow. The lobby has said so before. */
function useLanguageNote({ language }: PlayProps["play"]): void {
  const { t, i18n } = useTranslation("stations");
  const { playersStart } = useRoom().room.policy;
  useOnChange(i18n.language, () => {
    if (closest(i18n.language, [language])) return;
    toast(
      t(playersStart ? "warning.language" : "warning.lessonLanguage", { language: nativeName(language) }),
    );
  });
}

/** Fetches each panel before it is opened. One that cannot be fetched says so when it is. */
function usePanelsReady({ stations, runtimes }: PlayProps["play"]): void {
  const types = [
    ...new Set([...runtimes, ...stations.flatMap(({ challenge }) => challenge?.type ?? [])]),
  ].join();
  useEffect(() => {
    for (const type of types.split(",")) preloadChallenge(type).catch(() => {});
  }, [types]);
}
