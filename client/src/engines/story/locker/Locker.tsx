import { Archive, Search, SearchX, Star } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { EmptyState, Sheet, ToggleChip, useSavedState } from "../../../ui";
import { useStory } from "../context";
import { Suspects } from "../Suspects";
import { Drawer } from "./Drawer";
import { clueMentions, mentions } from "./search";

export function LockerButton({ onClick }: { onClick: () => void }) {
  const { play, t } = useStory();
  return (
    <button type="button" aria-haspopup="dialog" onClick={onClick}>
      <Archive aria-hidden />
      {t("locker.title")}
      {play.pins.length > 0 && (
        <b aria-hidden>
          <Star className="fill-current" />
          {play.pins.length}
        </b>
      )}
    </button>
  );
}

/** Tells the partner which chapter this player has turned back to. Null is the current one. */
function useTellChapter(turnedTo: number | null) {
  const { play, room, send } = useStory();
  const current = play.chapters.length - 1;
  const told = useRef<number | null | undefined>(undefined);
  const tell = useEffectEvent((chapter: number) => send({ type: "chapter:view", chapter }, { quiet: true }));
  useEffect(() => {
    // The server forgets at each new chapter, but not at a reload.
    const known = turnedTo === null && told.current === null;
    told.current = turnedTo;
    if (!known && current > 0 && !room.couch) void tell(turnedTo ?? current);
  }, [turnedTo, current, room.couch]);
}

/** Everything that this seat has been shown. */
export function Locker({ open, onClose }: { open: boolean; onClose: () => void }) {
  const { play, t, partner, chapterName } = useStory();
  const [query, setQuery] = useSavedState("locker search", "");
  const [only, setOnly] = useState<number | null>(null);
  const [starred, setStarred] = useState(false);
  useTellChapter(open ? only : null);

  const searching = query.trim() !== "";
  const drawers = play.chapters
    .map((chapter, index) => ({
      chapter,
      index,
      clues: chapter.clues.filter(
        (clue) => clueMentions(query, clue) && (!starred || play.pins.includes(clue.id)),
      ),
      story: !starred && mentions(query, chapter.title, chapter.narrative, chapter.lock?.successText),
    }))
    .filter(({ index, clues, story }) => (only ?? index) === index && (story || clues.length > 0));
  const suspects = play.suspects.filter(
    ({ name, role, description }) => !starred && only === null && mentions(query, name, role, description),
  );
  const found = drawers.reduce((count, { clues }) => count + clues.length, 0);

  return (
    <Sheet wide open={open} onClose={onClose} title={t("locker.title")} className="h-full">
      <search className="relative block">
        <Search aria-hidden className="pointer-events-none absolute top-3.5 left-3.5 size-5 text-muted" />
        <input
          type="search"
          className="field pl-11"
          aria-label={t("locker.search")}
          placeholder={t("locker.search")}
          autoCorrect="off"
          spellCheck={false}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </search>
      <div className="-mx-5 mt-2 flex gap-2 overflow-x-auto px-5 py-1">
        <ToggleChip pressed={starred} onClick={() => setStarred(!starred)}>
          <Star aria-hidden className="size-4" />
          {t("locker.starred")}
        </ToggleChip>
        <span className="my-2 border-line border-l" />
        <ToggleChip pressed={only === null} onClick={() => setOnly(null)}>
          {t("locker.all")}
        </ToggleChip>
        {play.chapters.map(({ id }, index) => (
          <ToggleChip key={id} pressed={only === index} onClick={() => setOnly(index)}>
            {chapterName(index)}
          </ToggleChip>
        ))}
      </div>
      <p className="mt-2 mb-4 flex flex-wrap justify-between gap-x-4 text-muted text-sm">
        <span role="status">{t("locker.found", { count: found })}</span>
        <span>{t("locker.partnerStars", { partner, count: play.partnerPins })}</span>
      </p>
      <div className="grid grid-cols-1 gap-7">
        <Suspects suspects={suspects} open={searching} />
        {drawers.map((drawer) => (
          <Drawer key={drawer.index} {...drawer} unfolded={searching || only !== null} />
        ))}
      </div>
      {drawers.length + suspects.length === 0 && (
        <EmptyState
          heading="h3"
          icon={searching ? SearchX : Star}
          title={t(searching ? "locker.noMatch" : "locker.noStars")}
          text={t(searching ? "locker.noMatchHelp" : "locker.noStarsHelp", { partner })}
        />
      )}
    </Sheet>
  );
}
