import { ChevronLeft, ChevronRight, Plus } from "lucide-react";
import { useRef, useState } from "react";
import { announce, Button, IconButton, Select, ToggleChip } from "../../ui";
import { counted } from "../format";
import type { Draft } from "./drafts";
import { blankItem, holds, type Item, MOST_QUESTIONS, moved, needsALook } from "./items";
import { QuestionCard } from "./QuestionCard";
import { nextKey } from "./reading";

/** Only a page is drawn, so that typing is as quick in a set of 2,000. */
const PAGE = 50;

/** Each is a question's key. */
export interface View {
  /** The page that holds this one is shown. */
  at?: number;
  open?: number;
}

interface QuestionListProps {
  draft: Draft;
  view: View;
  onView: (view: View) => void;
  onItems: (items: Item[]) => void;
}

export function QuestionList({ draft, view, onView, onItems }: QuestionListProps) {
  const { items } = draft;
  const [search, setSearch] = useState("");
  const [onlyDoubts, setOnlyDoubts] = useState(false);
  const top = useRef<HTMLElement>(null);

  const live = items.filter(({ deleted }) => !deleted);
  const doubts = items.filter(needsALook).length;
  const wanted = (item: Item) => (!onlyDoubts || needsALook(item)) && (!search || holds(item, search));
  const found = items.filter((item) => item.key === view.open || wanted(item));
  const page = Math.floor(
    Math.max(
      0,
      found.findIndex(({ key }) => key === view.at),
    ) / PAGE,
  );

  const replace = (next: Item) => onItems(items.map((item) => (item.key === next.key ? next : item)));
  const move = (item: Item, place: number) => {
    const other = live[place - 1];
    if (!other || other === item) return;
    onItems(moved(items, items.indexOf(item), items.indexOf(other)));
    onView({ ...view, at: item.key });
    announce(`Moved to place ${place}.`);
  };
  const add = () => {
    const key = nextKey(draft);
    onItems([...items, blankItem(key)]);
    onView({ at: key, open: key });
  };
  const turn = (to: number) => {
    onView({ at: found[to * PAGE]?.key });
    top.current?.scrollIntoView();
  };

  return (
    <section ref={top} aria-label="Questions" className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-3">
        <h2 className="mr-auto font-semibold text-lg">{counted(live.length, "question")}</h2>
        {(doubts > 0 || onlyDoubts) && (
          <ToggleChip pressed={onlyDoubts} onClick={() => setOnlyDoubts(!onlyDoubts)}>
            {doubts} to look at
          </ToggleChip>
        )}
        <input
          type="search"
          aria-label="Find a question"
          placeholder="Find a question"
          className="field sm:w-64"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Pages page={page} count={found.length} onPage={turn} />
      </div>
      {!found.length && items.length > 0 && (
        <p className="py-6 text-muted">
          {search ? "No question matches." : "There is nothing more to look at."}
        </p>
      )}
      <ul className="grid grid-cols-1 gap-3">
        {found.slice(page * PAGE, (page + 1) * PAGE).map((item) => (
          <QuestionCard
            key={item.key}
            item={item}
            place={live.indexOf(item) + 1}
            count={live.length}
            language={draft.language}
            open={item.key === view.open}
            onOpen={(open) => onView({ at: item.key, open: open ? item.key : undefined })}
            onChange={replace}
            onMove={(place) => move(item, place)}
          />
        ))}
      </ul>
      <div className="flex flex-wrap items-center justify-between gap-3">
        {live.length < MOST_QUESTIONS ? (
          <Button variant="secondary" icon={Plus} onClick={add}>
            Add a question
          </Button>
        ) : (
          <p className="text-muted">This set is at the limit of 2,000 questions.</p>
        )}
        <Pages page={page} count={found.length} onPage={turn} />
      </div>
    </section>
  );
}

function Pages({ page, count, onPage }: { page: number; count: number; onPage: (page: number) => void }) {
  const pages = Math.ceil(count / PAGE);
  if (pages < 2) return null;
  return (
    <div className="flex items-center gap-1">
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        disabled={!page}
        onClick={() => onPage(page - 1)}
      />
      <Select
        aria-label="Page"
        value={page}
        options={Array.from({ length: pages }, (_, at) => [
          at,
          `${at * PAGE + 1} to ${Math.min(count, (at + 1) * PAGE)}`,
        ])}
        onChange={(value) => onPage(Number(value))}
      />
      <IconButton
        icon={ChevronRight}
        label="Next page"
        disabled={page === pages - 1}
        onClick={() => onPage(page + 1)}
      />
    </div>
  );
}
