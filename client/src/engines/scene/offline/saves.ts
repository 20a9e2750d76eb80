import { browserStorage } from "../../../ui/storage";
import type { OfflineFile } from "../api";
import { type State, start } from "./state";
import { view } from "./view";

export function modeName(hard: boolean): string {
  return hard ? "hard" : "normal";
}

/** What the browser holds of this game. No tab keeps a copy of its own, so none can fall behind. */
export class Saves {
  constructor(private readonly file: OfflineFile) {}

  /** The first release wrote these bare, not as JSON. */
  choice(name: "mode" | "language"): string | null {
    return browserStorage.text(this.key(name))?.replaceAll('"', "") ?? null;
  }

  choose(name: "mode" | "language", value: string): void {
    browserStorage.write(this.key(name), value);
  }

  text(hard: boolean): string | null {
    return browserStorage.text(this.key(modeName(hard)));
  }

  /** The game so far in that mode. With no save, or one that cannot be drawn, it is a new game. */
  load(hard: boolean): State {
    const { game } = this.file;
    try {
      const state: State = JSON.parse(this.text(hard) ?? "");
      for (const level of game.levels.keys()) view(game, { ...state, level });
      view(game, state);
      return state;
    } catch {
      return start(game, hard);
    }
  }

  keep(state: State): void {
    this.choose("mode", modeName(state.hard));
    browserStorage.write(this.key(modeName(state.hard)), state);
  }

  /** The `SavedStateScope` of that mode. */
  scope(hard: boolean): string {
    return this.key(modeName(hard));
  }

  erase(hard: boolean): void {
    for (const key of browserStorage.keys(`kept.${this.scope(hard)}.`)) browserStorage.write(key, null);
    this.keep(start(this.file.game, hard));
  }

  private key(name: string): string {
    return `${this.file.saveKey}.${name}`;
  }
}
