import { useEffect, useEffectEvent, useRef, useState } from "react";
import { tabStorage } from "./storage";

/** Calls back when `value` changes, but not for the value that it starts with. */
export function useOnChange<T>(value: T, changed: (before: T) => void): void {
  const last = useRef(value);
  const tell = useEffectEvent(changed);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) tell(before);
  }, [value]);
}

/** Takes the focus if it was on something that has gone. Whoever is typing elsewhere is left alone. */
export function catchFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** A ref whose element is scrolled into view when it appears. */
export function useBroughtIntoView<Shown extends HTMLElement>() {
  const shown = useRef<Shown>(null);
  useEffect(() => {
    shown.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return shown;
}

/** `useState` that outlasts a reload of this tab. */
export function useTabState<T>(key: string) {
  const state = useState(() => tabStorage.read(key) as T | null);
  const [value] = state;
  useEffect(() => tabStorage.write(key, value), [key, value]);
  return state;
}
