// The draft being edited: its undo history, and the copy of it that this browser keeps until it is saved.
import { browserStorage, tabStorage } from "../../ui/storage";
import { createStore } from "../../ui/store";
import { session } from "../api";
import { isJson, type Json, Slot, type Write, withValue } from "./slot";

export const NEW = "new";
const UNDO_STEPS = 200;

export interface Opened {
  draft: Json;
  /** What was last loaded or saved. Null if the draft came from elsewhere. */
  base: Json | null;
  /** The server's, for the level that the desk is named after. */
  revision: string | null;
}

interface State extends Opened {
  past: Json[];
  future: Json[];
}

/** Such as `CA02` or `CA02.cy`. */
export function stemOf(draft: Json): string {
  const level = new Slot(draft);
  const language = level.at("language").text || "en";
  return level.at("roomCode").text.trim().toUpperCase() + (language === "en" ? "" : `.${language}`);
}

export function isUnsaved({ draft, base }: Opened): boolean {
  return JSON.stringify(draft) !== JSON.stringify(base);
}

const keyOf = (name: string) => `editor.${session.get()?.name}.${name}`;

/** Unsaved work. A tab's own comes first, so that two tabs on one level do not swap drafts on a reload. */
export function keptWork(name: string): Opened | undefined {
  const kept = tabStorage.read(keyOf(name)) ?? browserStorage.read(keyOf(name));
  return isJson(kept) && isJson(kept.draft) ? (kept as unknown as Opened) : undefined;
}

export function forgetWork(name: string): void {
  for (const storage of [tabStorage, browserStorage]) storage.write(keyOf(name), null);
}

let desks = 0;

export class Desk {
  readonly id = ++desks;
  readonly state;
  private typingIn?: string;
  private inStep = false;

  /** `name` is the level's stem, or `new`. `restored` says that the draft is unsaved work from before. */
  constructor(
    public name: string,
    opened: Opened,
    readonly restored = false,
  ) {
    this.state = createStore<State>({ ...opened, past: [], future: [] });
    this.change({});
  }

  /** All that one event writes is one step of undo. */
  readonly write: Write = (path, value, typing) => {
    const { draft, past } = this.state.get();
    const next = withValue(draft, path, value) as Json;
    const field = typing ? path.join() : undefined;
    const joined = this.inStep || (typing && field === this.typingIn);
    if (!this.inStep) {
      this.typingIn = field;
      this.inStep = true;
      queueMicrotask(() => {
        this.inStep = false;
      });
    }
    this.change({ draft: next, past: joined ? past : [...past, draft].slice(-UNDO_STEPS), future: [] });
  };

  readonly undo = (): void => {
    const { draft, past, future } = this.state.get();
    const last = past.at(-1);
    this.typingIn = undefined;
    if (last) this.change({ draft: last, past: past.slice(0, -1), future: [draft, ...future] });
  };

  readonly redo = (): void => {
    const { draft, past, future } = this.state.get();
    const [next, ...rest] = future;
    if (next) this.change({ draft: next, past: [...past, draft], future: rest });
  };

  /** The server now holds `base`. */
  settle(base: Json, revision: string | null): void {
    forgetWork(this.name);
    this.name = stemOf(base);
    this.typingIn = undefined;
    this.change({ base, revision });
  }

  private change(part: Partial<State>): void {
    const { draft, base, revision } = { ...this.state.get(), ...part };
    const work = { draft, base, revision };
    if (isUnsaved(work))
      for (const storage of [tabStorage, browserStorage]) storage.write(keyOf(this.name), work);
    else forgetWork(this.name);
    this.state.set({ ...this.state.get(), ...part });
  }
}
