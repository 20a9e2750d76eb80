import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export function Warning({ children }: { children: ReactNode }) {
  return (
    <p
      role="status"
      className="flex gap-3 rounded-xl border border-primary-ink/40 bg-surface px-4 py-3 text-sm"
    >
      <TriangleAlert aria-hidden className="size-5 shrink-0 text-primary-ink" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}
