import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

interface FoldProps {
  icon?: ReactNode;
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}

/** Reading that is kept to one line until it is wanted. */
export function Fold({ icon, summary, open, children }: FoldProps) {
  return (
    <details open={open} className="group/fold min-w-0 rounded-xl border border-line bg-surface">
      <summary className="flex min-h-12 list-none items-center gap-2.5 rounded-xl px-3.5 py-1.5 font-medium text-sm [&::-webkit-details-marker]:hidden">
        {icon}
        {summary}
        <ChevronDown
          aria-hidden
          className="ml-auto size-4 shrink-0 text-muted transition group-open/fold:rotate-180"
        />
      </summary>
      <div className="px-3.5 pt-1 pb-4">{children}</div>
    </details>
  );
}
