import { KEY_PATH } from "./Key";

/** Two keys, crossed: one for each seat. */
export function Logo({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true" fillRule="evenodd" className={className}>
      <path d={KEY_PATH} className="fill-seat-b" transform="rotate(40 32 34) translate(20 2)" />
      <path d={KEY_PATH} className="fill-seat-a" transform="rotate(-40 32 34) translate(44 2) scale(-1 1)" />
    </svg>
  );
}
