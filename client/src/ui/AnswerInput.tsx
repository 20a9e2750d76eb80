import { type ComponentProps, type KeyboardEvent, useId } from "react";
import { cx } from "./cx";

/** Safari ends the composition before it sends the Enter, and marks that key only with this code. */
const IME_KEY_CODE = 229;

type AnswerInputProps = Omit<ComponentProps<"input">, "onChange" | "value"> & {
  value: string;
  onChange: (value: string) => void;
  /** Without it, Enter submits the form that the box is in. */
  onEnter?: () => void;
};

/** A box that sends what was typed: nothing is corrected, and the Enter that confirms a composed word is not a guess. */
export function AnswerInput({ onChange, onEnter, onKeyDown, className, ...rest }: AnswerInputProps) {
  const keyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    onKeyDown?.(event);
    if (event.key !== "Enter") return;
    const composing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
    if (composing || onEnter) event.preventDefault();
    if (!composing) onEnter?.();
  };
  return (
    <input
      type="text"
      autoComplete="off"
      autoCorrect="off"
      autoCapitalize="off"
      spellCheck={false}
      enterKeyHint="go"
      className={cx("field", className)}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={keyDown}
      {...rest}
    />
  );
}

export function LabelledInput({ label, className, ...input }: AnswerInputProps & { label: string }) {
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id} className="eyebrow mb-2 block text-muted">
        {label}
      </label>
      <AnswerInput id={id} {...input} />
    </div>
  );
}
