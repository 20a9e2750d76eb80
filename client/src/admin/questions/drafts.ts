// Sets with changes that are not saved. They hold answers, so the browser stores them only across a reload.
import type { Preview } from "../../api/questions";
import { tabStorage } from "../../ui/storage";
import { createStore, useStore } from "../../ui/store";
import { session } from "../api";
import type { Item } from "./items";

export interface Draft {
  title: string;
  subject: string;
  language: string;
  items: Item[];
  /** Of the set that it changes. A new set has none. */
  revision?: string;
  /** What else was in the file that was read last. */
  read?: Pick<Preview, "skipped" | "skippedCount" | "columns"> & { name: string };
}

/** By teacher, and then by the set's id. */
type Drafts = Record<string, Record<string, Draft>>;

const PARKED = "unsavedSets";
const NONE: Record<string, Draft> = {};
const drafts = createStore((tabStorage.read(PARKED) ?? {}) as Drafts);
tabStorage.write(PARKED, null);

export function useDrafts(): Record<string, Draft> {
  const teacher = useStore(session)?.name;
  return useStore(drafts)[teacher ?? ""] ?? NONE;
}

export const draftOf = (id: string) => drafts.get()[session.get()?.name ?? ""]?.[id];

/** Null discards it. */
export function setDraft(id: string, draft: Draft | null): void {
  const teacher = session.get()?.name;
  if (!teacher) return;
  const hers = { ...drafts.get()[teacher] };
  if (draft) hers[id] = draft;
  else delete hers[id];
  drafts.set({ ...drafts.get(), [teacher]: hers });
}

export const newId = () => `new-${Date.now().toString(36)}`;
export const isNew = (id: string) => id.startsWith("new-");
export const hasUnsavedSets = () => Object.values(drafts.get()).some((hers) => Object.keys(hers).length);
export const dropUnsavedSets = () => drafts.set({});

let leaving = false;

function park(): void {
  const signedOut = session.get() && !session.get()?.name;
  tabStorage.write(
    PARKED,
    (leaving || document.hidden) && !signedOut && hasUnsavedSets() ? drafts.get() : null,
  );
}

session.subscribe(park);
drafts.subscribe(park);
document.addEventListener("visibilitychange", park);
for (const type of ["pagehide", "pageshow"]) {
  addEventListener(type, () => {
    leaving = type === "pagehide";
    park();
  });
}
// Closing the tab does lose them, and a browser does not say whether it is closing or reloading.
addEventListener("beforeunload", (event) => hasUnsavedSets() && event.preventDefault());
