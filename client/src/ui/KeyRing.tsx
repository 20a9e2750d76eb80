import { useState } from "react";
import { useTranslation } from "react-i18next";
import { cx } from "./cx";
import { Key } from "./Key";

interface KeyRingProps {
  /** The names of the keys earned, or just how many. */
  keys: string[] | number;
  total: number;
  size?: "sm" | "lg";
  /** The newest key flies on even though it was there from the first, as in a dialog that opens to show it. */
  celebrate?: boolean;
  className?: string;
}

/** Keys on a brass hoop, with a shadow for each still to earn. A key that is added flies on. */
export function KeyRing({ keys, total, size = "sm", celebrate, className }: KeyRingProps) {
  const { t } = useTranslation();
  const names = typeof keys === "number" ? [] : keys;
  const earned = typeof keys === "number" ? keys : keys.length;
  const [settled] = useState(celebrate ? earned - 1 : earned);
  const places = Array.from({ length: Math.max(total, earned) }, (_, place) => place);
  const label = [t("keysOf", { earned, count: total }), ...names].join(", ");
  return (
    <div
      role="img"
      aria-label={label}
      className={cx(
        "relative inline-flex shrink-0 gap-[0.1em] px-[0.3em] pt-[0.2em] pb-[0.05em]",
        size === "lg" && places.length < 9 ? "text-[4rem]" : "text-[2rem]",
        className,
      )}
    >
      <span className="absolute inset-x-0 top-0 h-[0.33em] rounded-full border-[0.045em] border-primary-ink/60" />
      {places.map((place) => (
        <span
          key={place}
          title={names[place]}
          className={cx(
            "relative",
            place < earned ? "text-primary-ink drop-shadow-[0_0_0.12em_var(--color-primary)]" : "text-ink/20",
            place < earned && place >= settled && "animate-key-in",
          )}
        >
          <Key className="h-[1em] w-[0.375em]" />
        </span>
      ))}
    </div>
  );
}
