// What surrounds the inputs: labels, problems, groups and lists.
import { ChevronDown, ChevronRight, ChevronUp, Info, Plus, Trash2 } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Button, cx, IconButton } from "../../../../ui";
import { useEditing } from "../context";
import type { DraftField } from "../draftField";

export interface Labelled {
  at: DraftField;
  label: string;
  hint?: ReactNode;
  /** The label is only for screen readers, as in a row of a list. */
  bare?: boolean;
  className?: string;
}

function useProblemsAt({ field }: DraftField) {
  return useEditing().problems.filter(({ path, toDo }) => !toDo && path.join(".") === field);
}

export function ProblemsAt({ at }: { at: DraftField }) {
  return useProblemsAt(at).map(({ text, warning }) => (
    <p key={text} className={cx("text-sm", warning ? "text-primary-ink" : "text-bad")}>
      {text}
    </p>
  ));
}

interface InputProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

/** One input with its label. A problem in the list leads here by `data-field`. */
export function Frame(props: Labelled & { children: (input: InputProps) => ReactNode }) {
  const { at, label, hint, bare, className, children } = props;
  const id = useId();
  const faulty = useProblemsAt(at).some(({ warning }) => !warning);
  return (
    <div data-field={at.field} className={cx("grid min-w-0 grid-cols-1 content-start gap-1", className)}>
      <label htmlFor={id} className={bare ? "sr-only" : "font-semibold text-sm"}>
        {label}
      </label>
      {children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": faulty })}
      <div id={`${id}-notes`} className="empty:hidden">
        {hint && <p className="text-muted text-xs">{hint}</p>}
        <ProblemsAt at={at} />
      </div>
    </div>
  );
}

/** Several inputs that fill one field. */
export function Group({ at, label, hint, bare, className, children }: Labelled & { children: ReactNode }) {
  return (
    <fieldset data-field={at.field} className={cx("min-w-0", className)}>
      <legend className={bare ? "sr-only" : "font-semibold text-sm"}>{label}</legend>
      {hint && <p className="text-muted text-xs">{hint}</p>}
      <div className={cx("grid grid-cols-1 gap-2", !bare && "mt-1.5")}>
        {children}
        <ProblemsAt at={at} />
      </div>
    </fieldset>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="grid grid-cols-1 gap-4 border-line border-t pt-4 first:border-0 first:pt-0">
      <h3 className="eyebrow text-primary-ink">{title}</h3>
      {children}
    </section>
  );
}

/** Options that most levels leave alone. */
export function More({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="group/more rounded-xl border border-line">
      <summary className="flex min-h-10 list-none items-center gap-2 rounded-xl px-3 font-medium text-sm">
        <ChevronRight aria-hidden className="size-4 text-muted transition group-open/more:rotate-90" />
        {title}
      </summary>
      <div className="grid grid-cols-1 gap-4 p-3 pt-1">{children}</div>
    </details>
  );
}

export function Columns({ children }: { children: ReactNode }) {
  return <div className="flex flex-wrap gap-3 *:flex-1 *:basis-32">{children}</div>;
}

export function Card({ children }: { children: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-3 rounded-xl border border-line bg-background/50 p-3">
      {children}
    </div>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return (
    <p className="flex gap-2 rounded-xl bg-accent/10 px-3 py-2 text-sm">
      <Info aria-hidden className="mt-0.5 size-4 shrink-0 text-accent-ink" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}

export function Add({ onClick, ...button }: ComponentProps<typeof Button> & { onClick: () => void }) {
  return (
    <Button
      size="sm"
      variant="ghost"
      icon={Plus}
      className="min-h-9! justify-self-start px-2! text-primary-ink!"
      onClick={({ currentTarget }) => {
        onClick();
        // The new row's first box is where the teacher types next.
        const box = "input:not([type=radio], [type=checkbox]), textarea, select";
        requestAnimationFrame(() => {
          if (document.activeElement !== currentTarget) return;
          currentTarget.previousElementSibling?.querySelector<HTMLElement>(box)?.focus();
        });
      }}
      {...button}
    />
  );
}

export function Remove({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <IconButton icon={Trash2} label={`Remove ${what}`} onClick={onClick} className="size-10! text-muted!" />
  );
}

interface MoversProps<T> {
  list: T[];
  index: number;
  what: string;
  onChange: (list: T[]) => void;
}

/** Moves one of a list up or down. */
export function Movers<T>({ list, index, what, onChange }: MoversProps<T>) {
  const to = (place: number) => ({
    disabled: place < 0 || place >= list.length,
    className: "h-10! w-7! text-muted!",
    onClick: () => onChange(list.toSpliced(index, 1).toSpliced(place, 0, list[index] as T)),
  });
  return (
    <>
      <IconButton icon={ChevronUp} label={`Move ${what} up`} {...to(index - 1)} />
      <IconButton icon={ChevronDown} label={`Move ${what} down`} {...to(index + 1)} />
    </>
  );
}

interface RowsProps {
  at: DraftField;
  /** What one is called, in small letters. */
  noun: string;
  addLabel?: string;
  fresh?: unknown;
  ordered?: boolean;
  most?: number;
  children: (item: DraftField, label: string) => ReactNode;
}

/** A list's rows, with the buttons that add, remove and reorder them. */
export function Rows({ at, noun, addLabel, fresh = "", ordered, most = Infinity, children }: RowsProps) {
  const values = at.items.map(({ value }) => value);
  return (
    <>
      {at.items.map((item, index) => {
        const name = `${noun} ${index + 1}`;
        return (
          <div key={item.name} className="flex items-start">
            <div className="mr-1 flex min-w-0 flex-1 items-start gap-2">
              {children(item, name.charAt(0).toUpperCase() + name.slice(1))}
            </div>
            {ordered && <Movers list={values} index={index} what={name} onChange={(list) => at.set(list)} />}
            <Remove what={name} onClick={() => item.remove()} />
          </div>
        );
      })}
      <Add disabled={values.length >= most} onClick={() => at.add(fresh)}>
        {addLabel ?? `Add a ${noun}`}
      </Add>
    </>
  );
}
