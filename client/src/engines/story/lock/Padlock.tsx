import { useId } from "react";
import { cx } from "../../../ui";

/** A brass padlock. Give it a height. */
export function Padlock({ open, className }: { open?: boolean; className?: string }) {
  const brass = useId();
  return (
    <svg
      viewBox="0 0 64 84"
      aria-hidden="true"
      className={cx("padlock overflow-visible", open && "padlock-open", className)}
    >
      <linearGradient id={brass} x2="1" y2="1">
        <stop stopColor="#ffe6a3" />
        <stop offset="0.45" stopColor="#d9a441" />
        <stop offset="1" stopColor="#7d5217" />
      </linearGradient>
      <g className="padlock-shackle" fill="none" strokeLinecap="round">
        <path d="M17 52V22a15 15 0 0 1 30 0v12" stroke="#8b939b" strokeWidth="8" />
        <path d="M16 50V22a15 15 0 0 1 30-1v12" stroke="#e6ebef" strokeWidth="2.5" />
      </g>
      <path d="M9 34h46a5 5 0 0 1 5 5v16a28 28 0 0 1-56 0V39a5 5 0 0 1 5-5z" fill={`url(#${brass})`} />
      <g fill="none" stroke="#6b4412" opacity="0.6">
        <path d="M9 39h46v16a23 23 0 0 1-46 0z" />
        <circle cx="32" cy="57" r="13" />
        <path d="M14 44h0M50 44h0M32 74h0" strokeWidth="3.5" strokeLinecap="round" />
      </g>
      <path fill="#241504" d="M30 57.5a4.5 4.5 0 1 1 4 0l1.5 8h-7z" />
    </svg>
  );
}
