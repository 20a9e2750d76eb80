import type { OfflineFile } from "../api/offline";
import { type State, start } from "./state";
import { view } from "./view";

/** The browser's storage, behind a copy in memory that serves alone where storage is blocked or full. */
export class Saves {
  /** False once a write has failed. */
  lasting = true;
  private readonly file: OfflineFile;
  private readonly memory = new Map<string, string>();

  constructor(file: OfflineFile) {
    this.file = file;
  }

  read(name: string): string | null {
    try {
      return this.memory.get(name) ?? localStorage.getItem(`${this.file.saveKey}.${name}`);
    } catch {
      return null;
    }
  }

  write(name: string, value: string): void {
    this.memory.set(name, value);
    try {
      localStorage.setItem(`${this.file.saveKey}.${name}`, value);
    } catch {
      this.lasting = false;
    }
  }

  /** The game so far in that mode. With no save, or one that cannot be drawn, it is a new game. */
  load(hard: boolean): State {
    const { game } = this.file;
    this.write("mode", hard ? "hard" : "normal");
    try {
      const state: State = JSON.parse(this.read(hard ? "hard" : "normal") ?? "");
      for (const level of game.levels.keys()) view(game, { ...state, level });
      view(game, state);
      return state;
    } catch {
      return start(game, hard);
    }
  }

  keep(state: State): void {
    this.write(state.hard ? "hard" : "normal", JSON.stringify(state));
  }
}
