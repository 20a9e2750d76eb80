import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { artUrl, Chip, cx } from "../../ui";
import type { Figure } from "./api";
import { useCase } from "./context";

/** Its name is always written beside it. One with no picture is a silhouette with initials. */
export function Portrait({ of, className }: { of: Figure; className?: string }) {
  if (of.portrait) return <img src={artUrl(of.portrait)} alt="" className={cx("case-portrait", className)} />;
  const initials = of.name.split(/\s+/).map((word) => [...word][0]);
  const hue = [...of.name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (
    <svg
      aria-hidden
      viewBox="0 0 200 240"
      preserveAspectRatio="xMidYMid slice"
      className={cx("case-portrait", className)}
      style={{ background: `radial-gradient(hsl(${hue} 35% 62%), hsl(${hue} 35% 34%))` }}
    >
      <path
        d="M100 34c-32 0-50 24-50 58 0 26 12 48 30 58v14c-34 8-62 22-66 76h172c-4-54-32-68-66-76v-14c18-10 30-32 30-58 0-34-18-58-50-58z"
        fill="#1d1519"
      />
      <text x="100" y="112" textAnchor="middle" fontSize="48" fill="#f3e9d2" className="font-heading">
        {initials.slice(-2).join("")}
      </text>
    </svg>
  );
}

export function Candles() {
  const { play, t } = useCase();
  return (
    <div
      role="img"
      data-testid="candles"
      aria-label={t("candles", { lit: play.candles, total: play.mostCandles })}
      className="flex shrink-0 items-end gap-2"
    >
      {[...Array(play.mostCandles).keys()].map((n) => (
        <span key={n} className="case-candle" data-out={n >= play.candles || undefined} />
      ))}
    </div>
  );
}

export function Servant({ children }: { children: ReactNode }) {
  const { servant } = useCase().play;
  return (
    <div className="flex items-start gap-3">
      <Portrait of={servant} className="w-14" />
      <div className="grid min-w-0 flex-1 gap-1 rounded-2xl rounded-tl-sm bg-raised px-3.5 py-2.5">
        <p className="text-muted text-xs">
          {servant.name}, {servant.role}
        </p>
        <div className="font-serif text-[1.0625rem] leading-snug lining-nums">{children}</div>
      </div>
    </div>
  );
}

/** Worn by whatever a last hint points to. */
export function Marked({ id }: { id: string }) {
  const { play, t } = useCase();
  if (!play.marked.includes(id)) return null;
  return (
    <Chip tone="primary" icon={Lightbulb} data-marked>
      {t("hint.marked")}
    </Chip>
  );
}

export function Section({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <section className="grid grid-cols-1 gap-2.5">
      <div>
        <h3 className="eyebrow text-primary-ink">{title}</h3>
        {note && <p className="mt-0.5 text-muted text-sm">{note}</p>}
      </div>
      {children}
    </section>
  );
}

interface ChoiceProps {
  group: string;
  value: string;
  chosen: string | undefined;
  onChoose: (value: string) => void;
  disabled?: boolean;
  /** Its child is a card already, so it needs no box. */
  bare?: boolean;
  className?: string;
  children: ReactNode;
}

export function Choice({ group, value, chosen, onChoose, disabled, bare, className, children }: ChoiceProps) {
  return (
    <label className={cx("case-choice", !bare && "case-option", className)}>
      <input
        type="radio"
        name={group}
        value={value}
        checked={value === chosen}
        disabled={disabled}
        onChange={() => onChoose(value)}
      />
      {children}
    </label>
  );
}

export function Count({ count, label }: { count: number; label: string }) {
  if (!count) return null;
  return (
    <span data-testid="badge" className="case-count">
      <span aria-hidden>{count}</span>
      <span className="sr-only">{label}</span>
    </span>
  );
}
