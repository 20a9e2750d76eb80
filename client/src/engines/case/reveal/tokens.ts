import type { Box } from "../api";

/** In percent of the plan: the room that a token and its name take, and the strip that a room's name takes. */
const TOKEN = 13;
const NAME = 6;

/** The centre of the nth of `count` tokens in a room, in rows that keep inside its walls. */
export function spot({ x, y, w, h }: Box, n: number, count: number) {
  const rows = Math.min(
    Math.ceil(count / Math.max(1, Math.floor(w / TOKEN))),
    Math.ceil((h - NAME) / TOKEN) || 1,
  );
  const across = Math.ceil(count / rows);
  const row = Math.floor(n / across);
  const inRow = Math.min(across, count - row * across);
  return {
    left: `${x + (w * ((n % across) + 0.5)) / inRow}%`,
    top: `${y + NAME + ((h - NAME) * (row + 0.5)) / rows}%`,
  };
}
