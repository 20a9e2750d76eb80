import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useStory } from "./context";

/** Longer than a double tap, and shorter than a decision. */
const STEADY_MS = 700;

/** False just after `value` changes, so that a tap meant for the old button does not land on the new one. */
export function useSteady(value: string | number): boolean {
  const [steady, setSteady] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSteady(value), STEADY_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return steady === value;
}

/** Runs one request at a time. A call made while one is under way is dropped. */
export function useOneAtATime(): (request: () => Promise<unknown>) => Promise<void> {
  const busy = useRef(false);
  return async (request) => {
    if (busy.current) return;
    busy.current = true;
    await request();
    busy.current = false;
  };
}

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

const drafts = new Map<string, unknown>();

/** State that outlives a pause or a pass of the device, both of which take the story off the page. */
export function useDraft<T>(name: string, empty: T): [T, (value: T) => void] {
  const key = `${useStory().room.code} ${name}`;
  const [draft, setDraft] = useState(() => (drafts.get(key) as T | undefined) ?? empty);
  const keep = (value: T) => {
    drafts.set(key, value);
    setDraft(value);
  };
  return [draft, keep];
}
