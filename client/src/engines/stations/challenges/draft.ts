import { useEffect, useState } from "react";
import { tabStorage } from "../../../ui/storage";

/** One station's work in progress, by name. Values must survive JSON. */
export interface Draft {
  read: (name: string) => unknown;
  write: (name: string, value: unknown) => void;
}

/** Outlasts closing the panel and reloading the page, but not the tab: the next pupil starts afresh. */
export function storedDraft(key: string): Draft {
  return {
    read: (name) => tabStorage.read(`draft.${key}.${name}`),
    write: (name, value) => tabStorage.write(`draft.${key}.${name}`, value),
  };
}

/** `useState` that is kept in the draft. */
export function useDraft<T>(draft: Draft, name: string, initial: T) {
  const state = useState<T>(() => (draft.read(name) as T | null) ?? initial);
  const [value] = state;
  useEffect(() => draft.write(name, value), [draft, name, value]);
  return state;
}
