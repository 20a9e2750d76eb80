import { useEffect, useLayoutEffect, useRef, useState } from "react";

/** Hears keys pressed anywhere, except with a modifier, in a text box, or in a dialog of the room's own. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const handler = useLatest(onKey);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const elsewhere =
        event.target instanceof Element && event.target.closest("input, textarea, [role=dialog]:not(.sc *)");
      if (!(elsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey))
        handler.current(event);
    };
    window.addEventListener("keydown", listen);
    return () => window.removeEventListener("keydown", listen);
  }, [handler]);
}

export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** True once that long has passed with no click, tap or key. */
export function useIdle(afterMs: number): boolean {
  const [idle, setIdle] = useState(false);
  useLayoutEffect(() => {
    let timer = 0;
    const wake = () => {
      setIdle(false);
      clearTimeout(timer);
      timer = window.setTimeout(() => setIdle(true), afterMs);
    };
    const signs = ["pointerdown", "click", "keydown"];
    for (const sign of signs) window.addEventListener(sign, wake, true);
    wake();
    return () => {
      clearTimeout(timer);
      for (const sign of signs) window.removeEventListener(sign, wake, true);
    };
  }, [afterMs]);
  return idle;
}

/** The whole seconds until an instant, counting down to 0. */
export function useSecondsUntil(instant: number, now: () => number): number {
  const [, redraw] = useState(0);
  const left = instant - now();
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(() => redraw((count) => count + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.max(0, Math.ceil(left / 1000));
}

/** A ref whose element takes the focus when it appears. */
export function useFocusOnShow<T extends HTMLElement>() {
  const element = useRef<T>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}
