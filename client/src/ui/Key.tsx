import type { ComponentProps } from "react";

/** The game's own key, 24 by 64, hanging from its bow. */
export const KEY_PATH =
  "M12 1a5.6 5.6 0 0 1 5.5 6.6 5.7 5.7 0 1 1-3.3 10.9V21h1.3a1.3 1.3 0 0 1 0 2.6h-1.3v1.2h.6a1.1 1.1 0 0 1 0 2.2h-.8v20h8v4h-3v2.5h3V59h-8v2a2 2 0 0 1-4 0V27h-.8a1.1 1.1 0 0 1 0-2.2h.6v-1.2H8.5a1.3 1.3 0 0 1 0-2.6h1.3v-2.5A5.7 5.7 0 1 1 6.5 7.6 5.6 5.6 0 0 1 12 1Zm0 2.8a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6Zm-5.5 6.7a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6Zm11 0a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6Z";

/** Drawn in the text's colour. Give it a height. */
export function Key({ className = "h-8", ...rest }: ComponentProps<"svg">) {
  return (
    <svg viewBox="0 0 24 64" aria-hidden="true" className={className} {...rest}>
      <path d={KEY_PATH} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}
