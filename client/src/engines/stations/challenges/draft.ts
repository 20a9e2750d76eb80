import { useMemo } from "react";
import { useSavedState } from "../../../ui/savedState";
import type { Draft, PanelProps, Values } from "./challenge";

type Setter<T> = (next: T | ((before: T) => T)) => void;

/** The name under which every station's values are kept, by the station's id. */
export const WORK = "work";

export function useStationDraft(id: string): Draft {
  const [work, setWork] = useSavedState<Record<string, Values>>(WORK, {});
  return {
    values: work[id] ?? {},
    change: (name, next) =>
      setWork((all) => ({ ...all, [id]: { ...all[id], [name]: next(all[id]?.[name]) } })),
  };
}

/** `useState` that is kept in the draft. The value must survive JSON. */
export function useDraft<T>(draft: Draft, name: string, initial: T): [T, Setter<T>] {
  const json = JSON.stringify(draft.values[name] ?? null);
  // A change to any value renews them all, and one that is the same should not redraw a picture.
  const kept = useMemo(() => JSON.parse(json) as T | null, [json]);
  const set: Setter<T> = (next) =>
    draft.change(name, (before) =>
      typeof next === "function" ? (next as (before: T) => T)((before as T | null) ?? initial) : next,
    );
  return [kept ?? initial, set];
}

/**
 * The part of the draft that is handed in. A change to it takes the last verdict away. Once the station is
 * solved it is the team's answer, as `read` makes of it, or `blank` if there is none to show.
 */
export function useAnswer<T>(
  { draft, station, onEdit }: PanelProps<unknown>,
  name: string,
  blank: T,
  read: (answer: string[]) => T,
): [T, (next: T) => void] {
  const [own, setOwn] = useDraft(draft, name, blank);
  if (station.status === "solved") return [station.answer ? read(station.answer) : blank, () => {}];
  const edit = (next: T) => {
    onEdit();
    setOwn(next);
  };
  return [own, edit];
}

/** For an answer that is one text. */
export function useTypedAnswer(panel: PanelProps<unknown>, name = "answer", blank = "") {
  return useAnswer(panel, name, blank, ([text = ""]) => text);
}
