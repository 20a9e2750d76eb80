import type { HTMLAttributes } from "react";
import { cx } from "./cx";

type PanelProps = HTMLAttributes<HTMLElement> & { as?: "div" | "section" | "article" | "aside" | "li" };

export function Panel({ as: Tag = "div", className, ...rest }: PanelProps) {
  return (
    <Tag
      className={cx("min-w-0 rounded-2xl border border-line bg-surface p-4 shadow-card sm:p-6", className)}
      {...rest}
    />
  );
}
