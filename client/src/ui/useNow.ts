import { useEffect, useReducer } from "react";

/** Reads a clock, such as `serverNow`, and draws the component again every `everyMs`. Null stops the ticking. */
export function useNow(clock: () => number, everyMs: number | null = 250): number {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(tick, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return clock();
}
