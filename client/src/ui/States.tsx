import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { cx } from "./cx";

export function Spinner({ label, className }: { label?: string; className?: string }) {
  const { t } = useTranslation();
  return (
    <div role="status" className={cx("flex items-center justify-center gap-3 p-6 text-muted", className)}>
      <LoaderCircle aria-hidden className="size-5 shrink-0 animate-spin text-primary-ink" />
      {label ?? t("loading")}
    </div>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** What happened, and what to do next. */
  text?: string;
  /** `h1` when it is the whole page. */
  heading?: "h1" | "h2" | "h3";
  className?: string;
  /** The buttons that lead on. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  text,
  heading: Heading = "h2",
  className,
  children,
}: EmptyStateProps) {
  return (
    <div
      className={cx("mx-auto flex max-w-md flex-col items-center gap-3 px-4 py-10 text-center", className)}
    >
      <span className="mb-2 grid size-16 place-items-center rounded-full border border-primary-ink/40 bg-surface text-primary-ink shadow-[0_0_48px_-12px_var(--color-primary)]">
        <Icon aria-hidden className="size-7" strokeWidth={1.5} />
      </span>
      <Heading className={cx("font-heading font-semibold", Heading === "h1" ? "text-3xl" : "text-2xl")}>
        {title}
      </Heading>
      {text && <p className="text-pretty text-muted">{text}</p>}
      {children && <div className="mt-3 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}
