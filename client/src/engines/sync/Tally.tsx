import { RotateCcw } from "lucide-react";
import { Button, cx, Key, Markdown } from "../../ui";
import type { RoundView, TallyView } from "./api";
import { Dock, Heading, type SyncProps, useSync } from "./parts";

/** The end of a round: its key, or the offer of another go. */
export function Tally(props: SyncProps & { tally: TallyView; round: RoundView }) {
  const { play, room, send, showResults, tally, round } = props;
  const { t } = useSync();
  const { earned, next, points } = tally;
  return (
    <>
      <div className="grid flex-1 content-center justify-items-center gap-2 text-center lg:flex-none lg:py-6">
        <div className="sync-halo" data-earned={earned}>
          <Key className={cx("h-32", earned ? "animate-key-in text-primary-ink" : "rotate-12 text-edge")} />
        </div>
        <Heading className="text-4xl">
          {earned ? (round.keyName ?? t("tally.earned")) : t("tally.missed")}
        </Heading>
        <p className="text-lg">{t("round.points", { points, total: play.questionsPerRound })}</p>
        {room.result ? (
          <Markdown className="mt-2 animate-rise text-muted">{room.result.ending}</Markdown>
        ) : (
          <p className="max-w-sm text-balance text-muted">{t(earned ? "tally.onRing" : `tally.${next}`)}</p>
        )}
      </div>
      <Dock>
        {next === "choose" ? (
          <>
            <Button size="lg" icon={RotateCcw} onClick={() => send({ type: "sync:replay", replay: true })}>
              {t("tally.again")}
            </Button>
            <Button variant="secondary" onClick={() => send({ type: "sync:replay", replay: false })}>
              {t("tally.moveOn")}
            </Button>
          </>
        ) : (
          <Button size="lg" onClick={room.result ? showResults : () => send({ type: "chapter:continue" })}>
            {t(room.result ? "tally.results" : next === "end" ? "tally.finish" : "continue")}
          </Button>
        )}
      </Dock>
    </>
  );
}
