import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Spot } from "./api";
import { type Frame, isAt, nextPlace } from "./geometry";
import { ARROWS } from "./steering";

export interface Pencilled {
  pawn: Spot | null;
  crosses: Spot[];
}

export interface MapControls {
  /** Each square is big enough for a finger, and the map scrolls. */
  zoomed: boolean;
  onMark: (spot: Spot) => void;
}

interface MarkableProps extends MapControls {
  frame: Frame;
  /** A `size` is in cells. */
  places: (Spot & { words: (string | false | undefined)[]; size?: number })[];
  marks: Pencilled;
  children: ReactNode;
}

/** A drawing, under a button for each place on it. The arrow keys move between them. */
export function Markable({ frame, places, marks, zoomed, onMark, children }: MarkableProps) {
  const { t } = useTranslation("labyrinth");
  const { left, top, width, height } = frame;
  const [cursor, setCursor] = useState<Spot | null>(marks.pawn ?? places[0] ?? null);
  const pane = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the map must not move under a finger that marks it
  useLayoutEffect(() => {
    const box = pane.current;
    const [across, down] = marks.pawn
      ? [(marks.pawn.x + 0.5 - left) / width, (marks.pawn.y + 0.5 - top) / height]
      : [0.5, 0.5];
    box?.scrollTo(
      across * box.scrollWidth - box.clientWidth / 2,
      down * box.scrollHeight - box.clientHeight / 2,
    );
  }, [zoomed]);
  const onKeyDown = (event: KeyboardEvent<HTMLElement>, from: Spot) => {
    const side = ARROWS.indexOf(event.key);
    if (side < 0) return;
    event.preventDefault();
    const to = nextPlace(places, from, side);
    if (to)
      event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-cell="${to.x} ${to.y}"]`)?.focus();
  };
  const pencilled = (spot: Spot) => [
    isAt(spot)(marks.pawn) && t("pencil.pawn"),
    marks.crosses.some(isAt(spot)) && t("pencil.cross"),
  ];
  return (
    <div
      ref={pane}
      className="maze-window"
      data-zoomed={zoomed}
      style={{ "--shape": width / height, "--columns": width } as object}
    >
      <fieldset aria-label={t("map.title")} className="maze-chart">
        {children}
        {places.map(({ words, size = 1, ...spot }) => (
          <button
            key={`${spot.x} ${spot.y}`}
            type="button"
            data-cell={`${spot.x} ${spot.y}`}
            aria-label={[...words, ...pencilled(spot)].filter(Boolean).join(". ")}
            tabIndex={isAt(spot)(cursor) ? 0 : -1}
            style={{
              left: `${((spot.x + (1 - size) / 2 - left) / width) * 100}%`,
              top: `${((spot.y + (1 - size) / 2 - top) / height) * 100}%`,
              width: `${(size * 100) / width}%`,
              height: `${(size * 100) / height}%`,
            }}
            onFocus={() => setCursor(spot)}
            onKeyDown={(event) => onKeyDown(event, spot)}
            onClick={() => onMark(spot)}
          />
        ))}
      </fieldset>
    </div>
  );
}
