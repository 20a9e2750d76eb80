// Generated from the server's models by scripts/generate_types.py. Do not edit.

export type Root = WatchedGames | Rehearsal;

export interface WatchedGames {
  games: GameCard[];
  /**
   * Each game's hash, which changes when it is saved.
   */
  editions: {
    [k: string]: string;
  };
  problems: string[];
}
/**
 * What anyone may know of a game before playing it.
 */
export interface GameCard {
  id: string;
  engine: string;
  category: "murder-mystery" | "escape-room" | "co-op" | "classroom";
  title: string;
  tagline: string;
  difficulty: number;
  estimatedMinutes: number;
  players: Players;
  /**
   * All that a room can have. One with fewer has the first of them.
   */
  seats: ("A" | "B" | "C" | "D" | "E" | "F" | "team")[];
  theme: Theme;
  roles: {
    [k: string]: Role;
  } | null;
  intro: string;
  cover: string | null;
  timeLimitMinutes: number | null;
  /**
   * `/api/games/ID/download` gives it as one offline file.
   */
  downloadable: boolean;
  /**
   * It is generated afresh for each room, which takes the options `number`, `level` and `daily`.
   */
  dealt: boolean;
  /**
   * What a lock's `wrongCount` counts. Only a game of guesses has hints.
   */
  mistakes: "guesses" | "surprises" | "traps" | "strikes";
  /**
   * By language: the others in which a player of this room can read the game.
   */
  translations: {
    [k: string]: CardWords;
  };
}
export interface Players {
  min: number;
  max: number;
}
export interface Theme {
  primary: string;
  accent: string;
  background: string;
  /**
   * Playfair Display, Inter, Caveat or JetBrains Mono. Any other is used if the device has it.
   */
  headingFont: string;
}
export interface Role {
  name: string;
  blurb: string;
}
export interface CardWords {
  title: string;
  tagline: string;
  intro: string;
}
export interface Rehearsal {
  code: string;
  /**
   * One for each of the game's seats.
   */
  tokens: string[];
  locks: string[];
}
