import type { ComponentProps } from "react";

/** One of a few choices. The whole card is its radio button. */
export function RadioCard({ children, ...radio }: ComponentProps<"input">) {
  return (
    <label className="relative rounded-2xl border border-line bg-surface px-3.5 py-3 transition hover:border-edge has-checked:border-primary-ink has-checked:shadow-[inset_0_0_0_1px_var(--color-primary-ink)]">
      <input
        type="radio"
        className="absolute inset-0 size-full cursor-pointer appearance-none rounded-2xl"
        {...radio}
      />
      {children}
    </label>
  );
}
