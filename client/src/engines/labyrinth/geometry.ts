import type { Spot } from "./api";
import { OFFSETS } from "./steering";

const WALL = "#";
/** How much of an outer wall is left off the map, to leave a phone's width to the passages. */
const TRIM = 0.72;

export const isAt = (spot: Spot) => (other: Spot | null) => other?.x === spot.x && other.y === spot.y;

/** Every cell that is not a wall, in reading order. */
export function passages(grid: string[]): (Spot & { tile: string })[] {
  return grid
    .flatMap((row, y) => [...row].map((tile, x) => ({ x, y, tile })))
    .filter(({ tile }) => tile !== WALL);
}

/** The part of a map that is drawn, in cells. */
export type Frame = Record<"left" | "top" | "width" | "height", number>;

export function frame(cells: Spot[]): Frame {
  const span = (values: number[]) => {
    const start = Math.min(...values) - 1 + TRIM;
    return [start, Math.max(...values) + 2 - TRIM - start] as const;
  };
  const [left, width] = span(cells.map((cell) => cell.x));
  const [top, height] = span(cells.map((cell) => cell.y));
  return { left, top, width, height };
}

export function openSides(grid: string[], { x, y }: Spot): number[] {
  return OFFSETS.flatMap(([across, down], side) =>
    (grid[y + down]?.[x + across] ?? WALL) === WALL ? [] : [side],
  );
}

/** The next in a straight line, over any walls; or, with none in line, the nearest on that side. */
export function nextPlace(places: Spot[], from: Spot, side: number): Spot | undefined {
  const [across, down] = OFFSETS[side] ?? OFFSETS[0];
  const ahead = ({ x, y }: Spot) => (x - from.x) * across + (y - from.y) * down;
  const aside = ({ x, y }: Spot) => Math.abs((x - from.x) * down + (y - from.y) * across);
  return places
    .filter((place) => ahead(place) > 0)
    .sort((a, b) => aside(a) - aside(b) || ahead(a) - ahead(b))[0];
}
