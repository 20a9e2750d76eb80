import { ArrowDown, ArrowUp, Check, CircleAlert, Pencil, Trash2, TriangleAlert, Undo2 } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button, Chip, catchFocus, cx, IconButton, useOnChange } from "../../ui";
import { faultOf, type Item, KINDS } from "./items";
import { PupilView } from "./PupilView";
import { QuestionForm } from "./QuestionForm";

interface QuestionCardProps {
  item: Item;
  /** From 1, of `count`. */
  place: number;
  count: number;
  language: string;
  open: boolean;
  onOpen: (open: boolean) => void;
  onChange: (item: Item) => void;
  onMove: (place: number) => void;
}

export function QuestionCard({
  item,
  place,
  count,
  language,
  open,
  onOpen,
  onChange,
  onMove,
}: QuestionCardProps) {
  const card = useRef<HTMLLIElement>(null);
  const mainButton = useRef<HTMLButtonElement>(null);
  useOnChange(item.deleted, () => catchFocus(mainButton.current));
  useEffect(() => {
    if (!open) return;
    card.current?.querySelector("textarea")?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const move = (to: number) => {
    onMove(to);
    // It may be on another page by then.
    requestAnimationFrame(() =>
      document.getElementById(`question-${item.key}`)?.scrollIntoView({ block: "nearest" }),
    );
  };

  if (item.deleted) {
    return (
      <li className="flex items-center gap-3 rounded-2xl border border-line border-dashed px-4 py-1 text-muted">
        <p className="min-w-0 flex-1 truncate">Deleted: {item.prompt}</p>
        <Button
          ref={mainButton}
          variant="ghost"
          size="sm"
          icon={Undo2}
          onClick={() => onChange({ ...item, deleted: false })}
        >
          Undo
        </Button>
      </li>
    );
  }
  const fault = faultOf(item);
  return (
    <li
      ref={card}
      id={`question-${item.key}`}
      aria-label={`Question ${place}`}
      className={cx(
        "grid grid-cols-1 gap-3 rounded-2xl border bg-surface px-4 pt-2 pb-4",
        open ? "border-edge" : fault ? "border-bad" : item.doubt ? "border-primary" : "border-line",
      )}
    >
      <div className="flex flex-wrap items-center gap-x-3">
        <span className="font-semibold text-primary-ink">{place}</span>
        <Chip>{KINDS[item.kind]}</Chip>
        {item.line !== undefined && (
          <span className="text-muted text-xs max-sm:hidden">Line {item.line}</span>
        )}
        <div className="-mr-2 ml-auto flex items-center">
          <Button
            ref={mainButton}
            variant={open ? "secondary" : "ghost"}
            size="sm"
            className="max-sm:px-2.5 max-sm:[&>svg]:hidden"
            icon={open ? Check : Pencil}
            onClick={() => onOpen(!open)}
          >
            {open ? "Done" : "Edit"}
          </Button>
          <IconButton icon={ArrowUp} label="Move up" disabled={place === 1} onClick={() => move(place - 1)} />
          <IconButton
            icon={ArrowDown}
            label="Move down"
            disabled={place === count}
            onClick={() => move(place + 1)}
          />
          <IconButton icon={Trash2} label="Delete" onClick={() => onChange({ ...item, deleted: true })} />
        </div>
      </div>
      {open ? (
        <QuestionForm item={item} place={place} count={count} onChange={onChange} onMove={move} />
      ) : (
        <PupilView item={item} language={language} />
      )}
      {item.doubt && (
        <div className="flex flex-wrap items-center gap-x-3 rounded-xl bg-primary/10 py-1 pr-1 pl-3">
          <TriangleAlert aria-hidden className="size-5 shrink-0 text-primary-ink" />
          <p className="min-w-0 flex-1 basis-48 py-1.5">{item.doubt}</p>
          <Button variant="ghost" size="sm" onClick={() => onChange({ ...item, doubt: null })}>
            I have checked it
          </Button>
        </div>
      )}
      {fault && (
        <p className="flex gap-2 text-bad">
          <CircleAlert aria-hidden className="mt-0.5 size-5 shrink-0" />
          <span className="min-w-0">{fault}</span>
        </p>
      )}
    </li>
  );
}
