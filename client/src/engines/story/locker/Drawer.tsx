import { BookOpen, LockOpen } from "lucide-react";
import { Markdown } from "../../../ui";
import type { ChapterView, ClueView } from "../api";
import { ClueCard } from "../clues/ClueCard";
import { useStory } from "../context";
import { Fold } from "../Fold";

interface DrawerProps {
  chapter: ChapterView;
  index: number;
  clues: ClueView[];
  /** Whether its narrative and its lock are wanted too. */
  story: boolean;
  unfolded: boolean;
}

/** One chapter in the evidence locker. */
export function Drawer({ chapter, index, clues, story, unfolded }: DrawerProps) {
  const { t, chapterName } = useStory();
  const { title, narrative, lock } = chapter;
  return (
    <section className="grid grid-cols-1 gap-2">
      <h3 className="font-heading font-semibold text-xl">
        <span className="story-rule eyebrow mb-1 text-primary-ink">{chapterName(index)}</span> {title}
      </h3>
      {story && (narrative || lock?.successText) && (
        <Fold
          open={unfolded}
          icon={<BookOpen aria-hidden className="size-4 text-primary-ink" />}
          summary={t("locker.story")}
        >
          <Markdown>{narrative}</Markdown>
          {lock?.successText && (
            <Markdown className="mt-3 border-line border-t pt-3">{lock.successText}</Markdown>
          )}
        </Fold>
      )}
      {story && lock?.solved && lock.lastGuess && (
        <div className="flex gap-2.5 rounded-xl bg-good/8 px-3.5 py-2.5 text-sm">
          <LockOpen
            aria-label={t("unlocked.title")}
            role="img"
            className="mt-0.5 size-4 shrink-0 text-good"
          />
          <div className="min-w-0">
            <Markdown className="text-muted leading-snug">{lock.prompt}</Markdown>
            <p className="font-bold font-mono text-base text-good">{lock.lastGuess.value}</p>
          </div>
        </div>
      )}
      <div className="story-clues">
        {clues.map((clue) => (
          <ClueCard key={clue.id} clue={clue} />
        ))}
      </div>
    </section>
  );
}
