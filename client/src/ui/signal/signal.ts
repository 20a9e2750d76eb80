const SHORT_MS = 250;
const LONG_MS = 750;
const SYMBOL_GAP_MS = 250;
const LETTER_GAP_MS = 1000;
const REST_MS = 3000;

/** `rest` is the long dark before the message repeats. */
export type Light = "on" | "off" | "rest";

export interface Beat {
  light: Light;
  ms: number;
}

/** One pass of a message. `.` is a short flash, `-` a long one, and `/` the gap between letters. */
export function beatsOf(pattern: string): Beat[] {
  const beats: Beat[] = [];
  let slashes = 0;
  for (const symbol of pattern) {
    if (symbol === "/") slashes += 1;
    if (symbol !== "." && symbol !== "-") continue;
    if (beats.length > 0) beats.push({ light: "off", ms: slashes * LETTER_GAP_MS || SYMBOL_GAP_MS });
    beats.push({ light: "on", ms: symbol === "." ? SHORT_MS : LONG_MS });
    slashes = 0;
  }
  return [...beats, { light: "rest", ms: REST_MS }];
}

/** What is left of the beat in progress, so that a late timer never shifts the ones after it. */
export function beatAt(beats: Beat[], elapsedMs: number): Beat {
  if (elapsedMs < 0) return { light: "off", ms: -elapsedMs };
  let into = elapsedMs % beats.reduce((total, beat) => total + beat.ms, 0);
  for (const beat of beats) {
    if (into < beat.ms) return { light: beat.light, ms: beat.ms - into };
    into -= beat.ms;
  }
  return { light: "rest", ms: REST_MS };
}
