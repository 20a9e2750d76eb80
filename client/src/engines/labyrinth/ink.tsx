import { DoorOpen, Skull } from "lucide-react";
import type { ReactNode } from "react";
import type { Frame } from "./geometry";
import { Icon, LanternMark } from "./marks";

/** A cell's side, in the drawing's units. */
export const CELL = 24;

export const centre = (x: number, y: number) => `translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`;

/** Solid rock, for a map's passages to be drawn on. */
export function Rock({
  frame: { left, top, width, height },
  children,
}: {
  frame: Frame;
  children: ReactNode;
}) {
  return (
    <svg aria-hidden="true" viewBox={[left, top, width, height].map((cells) => cells * CELL).join(" ")}>
      <pattern
        id="maze-hatch"
        width={3.4}
        height={3.4}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width={3.4} height={3.4} fill="var(--wash)" />
        <rect width={0.9} height={3.4} fill="currentColor" opacity={0.5} />
      </pattern>
      <rect x={-CELL} y={-CELL} width="200%" height="200%" fill="url(#maze-hatch)" />
      {children}
    </svg>
  );
}

/** Three fallen stones. */
export const RUBBLE = "M-11 9l1-8 7-2 4 5-1 5ZM1 9l-1-7 6-4 5 4v7ZM-6-2l1-7 7-1 4 6-6 4Z";

export function TileMark({ tile }: { tile: string }) {
  if (tile === "K") {
    return (
      <>
        <circle r={11.5} fill="#ffd98a" />
        <LanternMark size={22} lit />
      </>
    );
  }
  if (tile === "R") return <path d={RUBBLE} fill="#8a8378" stroke="currentColor" strokeWidth={1.8} />;
  if (tile !== "T" && tile !== "E") return null;
  return (
    <g color="#fff8e8">
      <rect
        x={-11}
        y={-11}
        width={22}
        height={22}
        rx={tile === "T" ? 11 : 3}
        fill={tile === "T" ? "#a82a1e" : "#1f6b43"}
      />
      <Icon icon={tile === "T" ? Skull : DoorOpen} size={16} />
    </g>
  );
}

/** A bar across the passage, and an arrow that leads away from it. */
export function GateMark({ side }: { side: number }) {
  return (
    <g transform={`rotate(${side * 90})`} fill="#14579c">
      <path d="M-12 5.2h24v3h-24ZM0-11l8 10H2.5v7h-5v-7H-8Z" />
    </g>
  );
}
