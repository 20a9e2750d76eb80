import { ArrowUp, Plus, X } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import { Button, Form, IconButton, Select } from "../../ui";
import { Field } from "../forms";
import {
  type Item,
  KINDS,
  type Kind,
  MOST_PARTS,
  moved,
  PART_LENGTH,
  PROMPT_LENGTH,
  withKind,
} from "./items";

interface QuestionFormProps {
  item: Item;
  place: number;
  count: number;
  onChange: (item: Item) => void;
  onMove: (place: number) => void;
}

export function QuestionForm({ item, place, count, onChange, onMove }: QuestionFormProps) {
  const change = (changes: Partial<Item>) => onChange({ ...item, ...changes });
  const to = useRef<HTMLInputElement>(null);
  return (
    <div className="grid grid-cols-1 gap-4">
      <Text
        shown
        label="Question"
        most={PROMPT_LENGTH}
        value={item.prompt}
        onChange={(prompt) => change({ prompt })}
      />
      <Select
        aria-label="Kind"
        className="picker justify-self-start"
        value={item.kind}
        options={Object.entries(KINDS)}
        onChange={(kind) => onChange(withKind(item, kind as Kind))}
      />
      <AnswerFields item={item} change={change} />
      <Text
        shown
        label="Explanation"
        most={PROMPT_LENGTH}
        value={item.explanation}
        onChange={(explanation) => change({ explanation })}
      />
      {count > 2 && (
        <Form onSubmit={() => onMove(Number(to.current?.value))} className="flex items-center gap-2">
          <label className="flex items-center gap-2 text-muted text-sm">
            Place in the set
            <input
              key={place}
              ref={to}
              type="number"
              required
              min={1}
              max={count}
              defaultValue={place}
              className="field w-24"
            />
          </label>
          <Button type="submit" variant="ghost" size="sm">
            Move
          </Button>
        </Form>
      )}
    </div>
  );
}

function AnswerFields({ item, change }: { item: Item; change: (changes: Partial<Item>) => void }) {
  const name = useId();
  switch (item.kind) {
    case "choice":
    case "multi":
      return (
        <Parts
          legend={
            item.kind === "choice"
              ? "Tick the right option. If you tick more, any one will do"
              : "Tick every option that must be picked"
          }
          noun="option"
          parts={item.options}
          blank={{ text: "", right: false }}
          onChange={(options) => change({ options })}
          fields={(option, set, label) => (
            <>
              <label className="grid size-11 shrink-0 cursor-pointer place-items-center">
                <input
                  type="checkbox"
                  aria-label={`${label} is right`}
                  className="size-6 accent-good"
                  checked={option.right}
                  onChange={({ target }) => set({ ...option, right: target.checked })}
                />
              </label>
              <Text label={label} value={option.text} onChange={(text) => set({ ...option, text })} />
            </>
          )}
        />
      );
    case "truefalse":
      return (
        <fieldset className="flex gap-6">
          <legend className="font-semibold text-sm">The right answer</legend>
          {(["true", "false"] as const).map((truth) => (
            <label key={truth} className="flex min-h-11 cursor-pointer items-center gap-2">
              <input
                type="radio"
                name={name}
                className="size-6 accent-good"
                checked={item.truth === truth}
                onChange={() => change({ truth })}
              />
              {truth === "true" ? "True" : "False"}
            </label>
          ))}
        </fieldset>
      );
    case "text":
      return (
        <Texts
          legend="The answer, and any other spellings"
          noun="spelling"
          parts={item.spellings}
          onChange={(spellings) => change({ spellings })}
        />
      );
    case "number":
      return (
        <div className="grid max-w-md grid-cols-2 gap-3">
          <Field
            label="Answer"
            maxLength={59}
            value={item.value}
            onChange={({ target }) => change({ value: target.value })}
          />
          <Field
            label="Tolerance, either way"
            inputMode="decimal"
            placeholder="0"
            value={item.tolerance}
            onChange={({ target }) => change({ tolerance: target.value })}
          />
        </div>
      );
    case "match":
      return (
        <>
          <Parts<[string, string]>
            legend="The pairs"
            noun="pair"
            parts={item.pairs}
            blank={["", ""]}
            onChange={(pairs) => change({ pairs })}
            fields={([left, right], set, label) => (
              <>
                <Text label={`${label}, left`} value={left} onChange={(text) => set([text, right])} />
                <Text label={`${label}, right`} value={right} onChange={(text) => set([left, text])} />
              </>
            )}
          />
          <Texts
            legend="Spare right halves, which match nothing"
            noun="spare"
            parts={item.spares}
            onChange={(spares) => change({ spares })}
          />
        </>
      );
    case "order":
      return (
        <Texts
          ordered
          legend="The steps, in the right order"
          noun="step"
          parts={item.steps}
          onChange={(steps) => change({ steps })}
        />
      );
  }
}

interface PartsProps<T> {
  legend: string;
  noun: string;
  ordered?: boolean;
  parts: T[];
  blank: T;
  onChange: (parts: T[]) => void;
  fields: (part: T, set: (part: T) => void, label: string) => ReactNode;
}

function Parts<T>({ legend, noun, ordered, parts, blank, onChange, fields }: PartsProps<T>) {
  const box = useRef<HTMLFieldSetElement>(null);
  const add = () => {
    onChange([...parts, blank]);
    requestAnimationFrame(() =>
      box.current?.querySelector<HTMLElement>(":scope > div:last-of-type textarea")?.focus(),
    );
  };
  return (
    <fieldset ref={box} className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-1.5 font-semibold text-sm">{legend}</legend>
      {parts.map((part, at) => {
        const name = `${noun} ${at + 1}`;
        const set = (next: T) => onChange(parts.map((each, place) => (place === at ? next : each)));
        return (
          <div key={name} className="flex items-center gap-1.5">
            {fields(part, set, name.charAt(0).toUpperCase() + name.slice(1))}
            {ordered && (
              <IconButton
                icon={ArrowUp}
                label={`Move ${name} up`}
                disabled={!at}
                onClick={() => onChange(moved(parts, at, at - 1))}
              />
            )}
            <IconButton
              icon={X}
              label={`Remove ${name}`}
              onClick={() => onChange(parts.filter((_, place) => place !== at))}
            />
          </div>
        );
      })}
      {parts.length < MOST_PARTS && (
        <Button variant="ghost" size="sm" icon={Plus} className="justify-self-start" onClick={add}>
          Add {noun === "option" ? "an" : "a"} {noun}
        </Button>
      )}
    </fieldset>
  );
}

function Texts(props: Omit<PartsProps<string>, "blank" | "fields">) {
  return (
    <Parts
      {...props}
      blank=""
      fields={(text, set, label) => <Text label={label} value={text} onChange={set} />}
    />
  );
}

interface TextProps {
  label: string;
  /** The label is. */
  shown?: boolean;
  most?: number;
  value: string;
  onChange: (value: string) => void;
}

/** An `input` would drop the line breaks that a file's text may have. */
function Text({ label, shown, most = PART_LENGTH, value, onChange }: TextProps) {
  const id = useId();
  return (
    <div className="relative grid min-w-0 flex-1 grid-cols-1 gap-1.5">
      <label htmlFor={id} className={shown ? "font-semibold text-sm" : "sr-only"}>
        {label}
      </label>
      <textarea
        id={id}
        dir="auto"
        rows={Math.max(shown ? 2 : 1, value.split("\n").length)}
        maxLength={most}
        className="field field-sizing-content py-2.5"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
