import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { cx, useMedia } from "../../../../ui";
import { type Part, ROW } from "./circuit";

const COLUMN = 124;
const MARGIN = 48;
/** How far from its middle a part's wires end. */
const REACH = 32;
const AND = "M-26-22H2a22 22 0 0 1 0 44H-26Z";
const OR = "M-28-22Q8-24 24 0Q8 24-28 22Q-17 0-28-22Z";
const SHAPES: Partial<Record<Part["kind"], string>> = {
  AND,
  NAND: AND,
  OR,
  NOR: OR,
  XOR: OR,
  XNOR: OR,
  NOT: "M-24-22L24 0L-24 22Z",
};

interface DiagramProps {
  parts: Part[];
  /** The signals that are on, or null while the wires are dark. */
  live: Set<string> | null;
  /** Draws a switch, which the diagram puts in its place. */
  children: (name: string) => ReactNode;
}

/** On a phone the circuit runs down the screen, so that it need not shrink. */
export function Diagram({ parts, live, children }: DiagramProps) {
  const upright = useMedia("(max-width: 639px)");
  const top = Math.min(...parts.map((part) => part.y)) - ROW * 0.7;
  const across = Math.max(...parts.map((part) => part.y)) + ROW * 0.7 - top;
  const step = upright ? COLUMN * 0.88 : COLUMN;
  const along = Math.max(...parts.map((part) => part.column)) * step + 2 * MARGIN;
  const [width, height] = upright ? [across, along] : [along, across];
  const spot = (part: Part) => ({ x: MARGIN + part.column * step, y: part.y - top });
  const onScreen = (part: Part) => (upright ? { x: spot(part).y, y: spot(part).x } : spot(part));
  const tone = (part: Part) => (live?.has(part.signal) ? "stroke-primary" : "stroke-edge");

  const wire = (from: Part, to: Part, pin: number) => {
    const [start, end] = [spot(from), spot(to)];
    const y = end.y + (pin - (to.feeds.length - 1) / 2) * Math.min(22, 32 / (to.feeds.length - 1));
    const middle = (start.x + end.x) / 2;
    const path = `M${start.x} ${start.y}h${REACH}C${middle} ${start.y} ${middle} ${y} ${end.x - REACH} ${y}H${end.x - (to.kind === "lane" ? 0 : 12)}`;
    return (
      <path
        key={`${to.kind} ${to.signal} ${to.column} ${pin}`}
        data-live={live?.has(from.signal)}
        d={path}
        strokeWidth={3}
        className={cx("transition-colors", tone(from))}
      />
    );
  };

  return (
    <div className="relative mx-auto" style={{ maxWidth: width * (upright ? 1 : 1.15) }}>
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${width} ${height}`}
        fill="none"
        strokeLinejoin="round"
        strokeLinecap="round"
      >
        <g transform={upright ? "matrix(0 1 1 0 0 0)" : undefined}>
          {parts.flatMap((part) => part.feeds.map((feed, pin) => wire(feed, part, pin)))}
          {parts.map(
            (part) =>
              SHAPES[part.kind] && (
                <g
                  key={part.signal}
                  transform={`translate(${spot(part).x} ${spot(part).y})`}
                  strokeWidth={2.5}
                  className={cx(
                    "fill-raised transition-colors",
                    live?.has(part.signal) ? "stroke-primary" : "stroke-muted",
                  )}
                >
                  <path d={SHAPES[part.kind]} />
                  {part.kind.startsWith("X") && <path d="M-34-22Q-23 0-34 22" fill="none" />}
                  {part.kind.includes("NO") || part.kind === "NAND" ? <circle cx={29} r={4.5} /> : null}
                </g>
              ),
          )}
        </g>
        {parts.map((part) => {
          const { x, y } = onScreen(part);
          const nudge = part.kind === "NOT" ? (upright ? -15 : -8) : -3;
          return (
            SHAPES[part.kind] && (
              <text
                key={part.signal}
                x={upright ? x : x + nudge}
                y={(upright ? y + nudge : y) + 4}
                textAnchor="middle"
                className="fill-ink font-bold font-mono text-[12px]"
              >
                {part.kind}
              </text>
            )
          );
        })}
      </svg>
      {parts
        .filter((part) => part.kind === "switch" || part.kind === "bulb")
        .map((part) => (
          <div
            key={`${part.kind} ${part.signal}`}
            className="absolute flex -translate-1/2"
            style={{
              left: `${(100 * onScreen(part).x) / width}%`,
              top: `${(100 * onScreen(part).y) / height}%`,
            }}
          >
            {part.kind === "switch" ? children(part.signal) : <Bulb on={live?.has(part.signal)} />}
          </div>
        ))}
    </div>
  );
}

function Bulb({ on }: { on?: boolean }) {
  return (
    <span
      aria-hidden
      className={cx(
        "grid size-14 place-items-center rounded-full border-2 font-bold text-2xl transition",
        on
          ? "border-[#fff3c4] bg-[#ffe27a] text-on-primary shadow-[0_0_40px_8px_#ffd54a88]"
          : "border-edge bg-raised text-muted",
      )}
    >
      {on === undefined ? "?" : <Lightbulb className="size-8" />}
    </span>
  );
}
