import type { Draft } from "./drafts";

export function Skipped({ name, skipped, skippedCount }: NonNullable<Draft["read"]>) {
  return (
    <details open={skippedCount <= 5} className="rounded-2xl border border-primary/50 bg-primary/5 px-4">
      <summary className="py-3 font-semibold">
        {skippedCount} skipped in {name || "what you pasted"}
      </summary>
      <ul aria-label="Skipped" className="grid grid-cols-1 gap-3 pb-4">
        {skipped.map(({ line, reason, text }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes, and two may share a line
          <li key={at} className="flex gap-3">
            <span className="w-20 shrink-0 font-semibold text-primary-ink">Line {line}</span>
            <div className="min-w-0">
              <p>{reason}</p>
              <p className="line-clamp-2 text-muted text-sm">{text}</p>
            </div>
          </li>
        ))}
        {skippedCount > skipped.length && <li>And {skippedCount - skipped.length} more.</li>}
      </ul>
    </details>
  );
}
