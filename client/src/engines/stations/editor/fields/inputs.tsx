// Inputs that read and write one place in the draft.
import { type ChangeEvent, type KeyboardEvent, type ReactNode, type Ref, useState } from "react";
import { cx, Select, toast } from "../../../../ui";
import { Frame, Group, type Labelled } from "./frames";

export const BOX = "field min-h-10! rounded-lg! px-3! py-2 text-sm! aria-invalid:border-bad";

interface TextProps extends Labelled {
  /** Makes it a box of at least this many lines, which grows. */
  lines?: number;
  /** Fixed width, with no spelling check. */
  code?: boolean;
  /** An emptied field stays in the draft. Any other is left out. */
  required?: boolean;
  placeholder?: string;
  disabled?: boolean;
  areaRef?: Ref<HTMLTextAreaElement>;
}

export function Text({ lines, code, required, placeholder, disabled, areaRef, ...frame }: TextProps) {
  const { at } = frame;
  const write = (text: string) => at.type(text || (required ? "" : undefined));
  const keepIndent = (event: KeyboardEvent<HTMLTextAreaElement>) => {
    const area = event.currentTarget;
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
    const indent =
      (line.match(/^ */)?.[0] ?? "") +
      (/^\s*(def|class|if|elif|else|for|while|try|except)\b.*:$/.test(line) ? "    " : "");
    if (!indent) return;
    event.preventDefault();
    area.setRangeText(`\n${indent}`, area.selectionStart, area.selectionEnd, "end");
    write(area.value);
  };
  const shared = {
    value: at.text,
    placeholder,
    disabled,
    autoComplete: "off",
    ...(code && { spellCheck: false, autoCapitalize: "off", autoCorrect: "off" }),
    className: cx(BOX, code && "font-mono", !!lines && "field-sizing-content max-h-96"),
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => write(target.value),
  };
  return (
    <Frame {...frame}>
      {(input) =>
        lines ? (
          <div className="grid grid-cols-1" style={{ minHeight: `${lines * 1.25 + 1.1}rem` }}>
            <textarea
              ref={areaRef}
              rows={lines}
              onKeyDown={code ? keepIndent : undefined}
              {...input}
              {...shared}
            />
          </div>
        ) : (
          <input {...input} {...shared} />
        )
      }
    </Frame>
  );
}

export function Amount({ placeholder, max, ...frame }: Labelled & { placeholder?: string; max?: number }) {
  return (
    <Frame {...frame}>
      {(input) => (
        <input
          {...input}
          type="number"
          step="any"
          min={0}
          max={max}
          placeholder={placeholder}
          value={frame.at.number ?? ""}
          className={BOX}
          onChange={({ target }) => frame.at.type(target.value ? target.valueAsNumber : undefined)}
        />
      )}
    </Frame>
  );
}

export type Options = [value: string, label: string][];

interface ChoiceProps extends Labelled {
  options: Options;
  /** What the field means when it is left out. */
  otherwise?: string;
  onChoose?: (value: string) => void;
}

/** A value that is not on offer is still shown, so that opening a level changes nothing. */
export function Choice({ options, otherwise = "", onChoose, ...frame }: ChoiceProps) {
  const value = frame.at.text || otherwise;
  const known = options.some(([each]) => each === value);
  return (
    <Frame {...frame}>
      {(input) => (
        <Select
          {...input}
          value={value}
          className="picker min-h-10! w-full rounded-lg! border-edge! bg-sunken! pl-3! aria-invalid:border-bad!"
          options={options}
          onChange={onChoose ?? ((chosen) => frame.at.set(chosen || undefined))}
        >
          {!known && (
            <option value={value} disabled>
              {value || "Choose…"}
            </option>
          )}
        </Select>
      )}
    </Frame>
  );
}

interface TickProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  radio?: boolean;
  disabled?: boolean;
  /** For one whose words do not say which it is. */
  label?: string;
  className?: string;
  children?: ReactNode;
}

export function Tick({ checked, onChange, radio, disabled, label, className, children }: TickProps) {
  return (
    <label
      className={cx(
        "flex min-h-8 cursor-pointer items-center gap-2 text-sm has-disabled:opacity-60",
        className,
      )}
    >
      <input
        type={radio ? "radio" : "checkbox"}
        aria-label={label}
        checked={checked}
        disabled={disabled}
        className="size-4.5 shrink-0 cursor-pointer accent-primary"
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}

export function Flag({ at, label, otherwise }: Labelled & { otherwise?: boolean }) {
  return (
    <div data-field={at.field}>
      <Tick checked={at.flag(otherwise)} onChange={(on) => at.set(on)}>
        {label}
      </Tick>
    </div>
  );
}

/** Fills a list. With `allByDefault`, a list that is left out means every option. */
export function Ticks({
  options,
  allByDefault,
  ...group
}: Labelled & { options: Options; allByDefault?: boolean }) {
  const { at } = group;
  const offered = options.map(([value]) => value);
  const ticked = allByDefault && !at.given ? offered : at.texts();
  const strangers: Options = [...new Set(ticked)]
    .filter((value) => !offered.includes(value))
    .map((value) => [value, value]);
  return (
    <Group {...group}>
      <div className="flex flex-wrap gap-x-5">
        {[...options, ...strangers].map(([value, label]) => (
          <Tick
            key={value}
            checked={ticked.includes(value)}
            onChange={(on) => at.set(on ? [...ticked, value] : ticked.filter((other) => other !== value))}
          >
            {label}
          </Tick>
        ))}
      </div>
    </Group>
  );
}

interface NameProps {
  label: string;
  name: string;
  taken: string[];
  onRename: (name: string) => void;
  className?: string;
}

/** A name that other things go by. It changes when the box is left, so that it never clashes half typed. */
export function Name({ label, name, taken, onRename, className }: NameProps) {
  const [typed, setTyped] = useState<string>();
  const commit = () => {
    const wanted = typed?.trim();
    setTyped(undefined);
    if (!wanted || wanted === name) return;
    if (taken.includes(wanted)) toast(`“${wanted}” is already in use here.`, "bad");
    else onRename(wanted);
  };
  return (
    <input
      aria-label={label}
      title={label}
      spellCheck={false}
      value={typed ?? name}
      className={cx(BOX, "font-mono", className)}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => key === "Enter" && commit()}
    />
  );
}
