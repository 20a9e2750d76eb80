import { Shirt } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button, Chip, cx, Dialog, toast, useOnChange, useReducedMotion, useSavedState } from "../../../ui";
import type { SuspectView } from "../api";
import { useCase } from "../context";
import { Candles, Portrait } from "../parts";
import { type Entry, keyedLog } from "../reading";
import { BEATS, Told, useEntryTitle } from "./Told";

/** Plays, in order, whatever this seat has not yet watched to its end. */
export function Scenes({ onClosed }: { onClosed: () => void }) {
  const { play, mine } = useCase();
  const titleOf = useEntryTitle();
  const [watched, setWatched] = useSavedState<string[]>("case.watched", []);
  const log = keyedLog(play.log);
  const staged = (entry: Entry) => entry.type !== "search" || mine(entry);
  useOnChange(log.at(-1)?.key, () => {
    const last = play.log.at(-1);
    if (last && !staged(last)) toast(titleOf(last));
  });
  const waiting = log.filter(({ key, entry }) => staged(entry) && !watched.includes(key));
  const [next] = waiting;
  if (!next) return null;
  const close = (done: typeof waiting) => {
    setWatched([...watched, ...done.map(({ key }) => key)]);
    onClosed();
  };
  return (
    <Scene
      key={next.key}
      entry={next.entry}
      onDone={() => close([next])}
      onSkipAll={waiting.length > 1 ? () => close(waiting) : undefined}
    />
  );
}

function Scene({ entry, onDone, onSkipAll }: { entry: Entry; onDone: () => void; onSkipAll?: () => void }) {
  const { room, t, suspectOf } = useCase();
  const title = useEntryTitle()(entry);
  const still = useReducedMotion();
  const [beats, setBeats] = useState(1);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (beats > 1) end.current?.scrollIntoView({ block: "nearest", behavior: still ? "auto" : "smooth" });
  }, [beats, still]);
  const broke = entry.type === "break";
  const more = broke && beats < BEATS;
  const slip = entry.type === "miss" || (entry.type === "search" && !entry.lead);
  const footer = (
    <>
      {(more || onSkipAll) && (
        <Button variant="ghost" onClick={onSkipAll ?? onDone}>
          {t(onSkipAll ? "scene.skipAll" : "scene.skip")}
        </Button>
      )}
      <Button onClick={more ? () => setBeats(beats + 1) : onDone}>
        {t(more ? "scene.goOn" : "scene.done")}
      </Button>
    </>
  );
  return (
    <Dialog
      open
      onClose={onDone}
      title={title}
      footer={footer}
      wide={broke}
      className={broke ? "case-scene h-184 md:h-164" : "case-scene"}
    >
      <div
        data-testid="case-scene"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        aria-live="polite"
        className={cx("grid grid-cols-1 gap-3.5 rounded-lg", broke && "md:grid-cols-[18rem_1fr] md:gap-8")}
      >
        {broke && <Spotlight suspect={suspectOf(entry.suspect)} cracked={beats > 1} />}
        <div className="grid grid-cols-1 content-start gap-3.5">
          <Told entry={entry} beats={beats} />
        </div>
        {slip && !room.relaxed && (
          <div className="flex items-end justify-center gap-4 text-muted text-sm">
            <Candles />
            {t("scene.candle")}
          </div>
        )}
      </div>
      <div ref={end} className="scroll-mb-4" />
    </Dialog>
  );
}

function Spotlight({ suspect, cracked }: { suspect: SuspectView; cracked: boolean }) {
  return (
    <div className="case-spotlight" data-cracked={cracked || undefined}>
      <Portrait of={suspect} />
      <div className="min-w-0">
        <p className="font-heading font-semibold text-lg leading-tight">{suspect.name}</p>
        <p className="mb-1 text-muted text-sm leading-tight">{suspect.role}</p>
        {suspect.belonging && (
          <Chip tone="accent" icon={Shirt}>
            {suspect.belonging}
          </Chip>
        )}
      </div>
    </div>
  );
}
