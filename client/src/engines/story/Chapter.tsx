import { BookOpen, Star } from "lucide-react";
import type { ReactNode } from "react";
import { Key, KeyRing, Markdown, ScreenHeading, SEAT_TEXT } from "../../ui";
import { otherSeat } from "../pairs";
import type { ChapterView } from "./api";
import { ClueCard } from "./clues/ClueCard";
import { useStory } from "./context";
import { Fold } from "./Fold";
import { Accusation } from "./finale/Accusation";
import { Lock } from "./lock/Lock";
import { Suspects } from "./Suspects";

interface ChapterProps {
  chapter: ChapterView;
  index: number;
  /** The partner pressed Continue, perhaps before this player had finished reading. */
  hurried: boolean;
  lockerButton: ReactNode;
}

export function Chapter({ chapter, index, hurried, lockerButton }: ChapterProps) {
  const { play, room, t, roleName, isFinale } = useStory();
  const before = play.chapters[index - 1]?.lock;
  return (
    <div className="story" data-chapter={index}>
      <div className="story-reading animate-fade">
        {index === 0 && room.game.intro && (
          <Fold
            icon={<BookOpen aria-hidden className="size-5 shrink-0 text-primary-ink" />}
            summary={t("prologue")}
          >
            <Markdown className="text-muted">{room.game.intro}</Markdown>
          </Fold>
        )}
        {before?.successText && (
          <Fold
            open={hurried}
            icon={<Key className="h-6 shrink-0 rotate-45 text-primary-ink" />}
            summary={t("previously", { key: play.keys[index - 1] })}
          >
            <Markdown className="text-muted">{before.successText}</Markdown>
          </Fold>
        )}
        <div className="mt-2 space-y-4">
          <ScreenHeading
            eyebrow={
              isFinale(index) ? t("finale") : t("chapterOf", { number: index + 1, total: play.chapterCount })
            }
            title={chapter.title ?? t(play.accusation ? "accuse.title" : "lastLock")}
          />
          <Markdown className="story-narrative">{chapter.narrative}</Markdown>
          {chapter.lock && play.finalePrompt && play.finalePrompt !== chapter.lock.prompt && (
            <Markdown className="story-narrative text-primary-ink italic">{play.finalePrompt}</Markdown>
          )}
        </div>
        <Suspects suspects={play.suspects} />
        {chapter.clues.length > 0 && (
          <section aria-labelledby="story-clues">
            <h2 id="story-clues" className="story-rule eyebrow mt-2 mb-1 text-muted">
              <span>
                {t("yourClues")} · <span className={SEAT_TEXT[room.seat]}>{roleName(room.seat)}</span>
              </span>
            </h2>
            <div className="story-clues">
              {chapter.clues.map((clue) => (
                <ClueCard key={clue.id} clue={clue} />
              ))}
            </div>
          </section>
        )}
      </div>
      <div className="story-side">
        {chapter.lock && <Lock lock={chapter.lock} lockerButton={lockerButton} />}
        {play.accusation && <Accusation accusation={play.accusation} lockerButton={lockerButton} />}
        <Progress />
      </div>
    </div>
  );
}

/** The key ring, and what little may be known of the partner. */
function Progress() {
  const { play, room, t, partner, chapterName } = useStory();
  return (
    <section aria-label={t("keyRing")} className="grid justify-items-center gap-2 py-6 text-center text-sm">
      <KeyRing keys={play.keys} total={play.chapterCount} size="lg" />
      <p className="text-balance font-heading text-base text-muted">{play.keys.join(" · ") || t("noKeys")}</p>
      {!room.couch && (
        <p className="mt-1 flex flex-wrap items-center justify-center gap-x-3 gap-y-1 text-muted *:inline-flex *:items-center *:gap-1.5">
          <span>
            <BookOpen aria-hidden className={`size-4 shrink-0 ${SEAT_TEXT[otherSeat(room.seat)]}`} />
            {t("partnerViewing", { partner, chapter: chapterName(play.partnerChapter) })}
          </span>
          <span>
            <Star aria-hidden className="size-4" />
            {t("stars", { count: play.partnerPins })}
          </span>
        </p>
      )}
    </section>
  );
}
