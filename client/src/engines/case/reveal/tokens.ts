import type { Box } from "../api";

/** In percent of the plan: a token at its largest and smallest, and the height of a name. */
const LARGEST = 11;
const SMALLEST = 6;
const NAME = 3;

/** The centre and size of the nth of `count` tokens in a room, in rows that keep inside its walls. */
export function spot({ x, y, w, h }: Box, n: number, count: number) {
  const rows = Math.ceil(count / Math.max(count > 4 ? 3 : 1, Math.floor(w / LARGEST)));
  const across = Math.ceil(count / rows);
  const row = Math.floor(n / across);
  const inRow = Math.min(across, count - row * across);
  const height = (h - NAME) / rows;
  return {
    left: `${x + (w * ((n % across) + 0.5)) / inRow}%`,
    top: `${y + NAME + height * (row + 0.5)}%`,
    "--size": `${Math.max(SMALLEST, Math.min(LARGEST, w / across - 1, height - NAME))}cqw`,
  };
}
