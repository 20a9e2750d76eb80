import {
  createContext,
  useCallback,
  useContext,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { browserStorage } from "./storage";

const IN_ROOMS = "kept.room.";

/** Whose work `useSavedState` holds. With no scope, as in an author's preview, it is ordinary state. */
export const SavedStateScope = createContext<string | null>(null);

export function roomScope(code: string, seat: string): string {
  return `room.${code}.${seat}`;
}

/** For what belongs to a token, whichever seat it is showing. */
export function playerScope(code: string, token: string): string {
  return roomScope(code, token.slice(0, 8));
}

/** Clears what was typed in every room but these. */
export function forgetSavedState(stillPlayed: string[]): void {
  for (const key of browserStorage.keys(IN_ROOMS)) {
    if (!stillPlayed.some((code) => key.startsWith(`${IN_ROOMS}${code}.`))) browserStorage.write(key, null);
  }
}

type Setter<T> = (next: T | ((before: T) => T)) => void;

/**
 * `useState` for whatever a player types or marks. It outlives a reload, a pause and a pass of the device,
 * and every tab on the seat shows the same. The value must survive JSON, and null reads as `empty`.
 */
export function useSavedState<T>(name: string, empty: T, ownScope?: string): [T, Setter<T>] {
  const seatsScope = useContext(SavedStateScope);
  const scope = ownScope ?? seatsScope;
  const key = `kept.${scope}.${name}`;
  const [local, setLocal] = useState<Record<string, T>>({});
  const json = useSyncExternalStore(browserStorage.subscribe, () => browserStorage.text(key));
  const stored = useMemo(() => (json === null ? null : (browserStorage.read(key) as T | null)), [key, json]);
  const latestEmpty = useRef(empty);
  latestEmpty.current = empty;
  const keep = useCallback<Setter<T>>(
    (next) => {
      const after = (before: unknown) =>
        typeof next === "function" ? (next as (before: T) => T)((before ?? latestEmpty.current) as T) : next;
      if (scope === null) setLocal((all) => ({ ...all, [key]: after(all[key]) }));
      else browserStorage.write(key, after(browserStorage.read(key)));
    },
    [scope, key],
  );
  return [(scope === null ? local[key] : stored) ?? empty, keep];
}
