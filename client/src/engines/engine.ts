import type { TFunction } from "i18next";
import type { ComponentType } from "react";
import type { RoomView } from "../api/room";

/** The server's answer to an action. A refusal has already been shown to the player, unless sent `quiet`. */
export type Sent =
  | { ok: true; correct: boolean | null; message: string | null }
  | { ok: false; code: string; message: string; values?: Record<string, unknown> };

export interface EngineProps<View, Action> {
  play: View;
  room: RoomView;
  /** Adds the `id` and `step`, and resends until the server answers. It never rejects. */
  send: (action: Action, options?: { quiet?: boolean }) => Promise<Sent>;
  /** The server's time now, whatever this device's clock says. */
  serverNow: () => number;
  /** Ends the curtain call. */
  showResults: () => void;
}

/** The default export of each engine's `index.ts`. Its components draw a view and send actions. */
export interface EngineModule<View, Action> {
  Play: ComponentType<EngineProps<View, Action>>;
  /** An extra section for the results page. */
  Summary?: ComponentType<Pick<EngineProps<View, Action>, "play" | "room">>;
  /** Controls for the engine's options, shown before a room is made. */
  Options?: ComponentType<{
    game: RoomView["game"];
    options: Record<string, unknown>;
    onChange: (options: Record<string, unknown>) => void;
  }>;
  /** For a dealt game that is over: the middle of its share text, with no spoilers. `t` has the engine's words. */
  shareLines?: (play: View, room: RoomView, t: TFunction) => string[];
  /** The room as a player of this language reads it, where the view holds more than one. */
  inLanguage?: (room: RoomView, language: string) => RoomView;
  /** `Play` stays on screen when the game ends before the player's eyes, until it calls `showResults`. */
  curtainCall?: boolean;
  /** `Play` gets the whole window under the header, not a padded column. */
  fullBleed?: boolean;
  /** `Play` gets the whole window and no header. It may place `RoomClock` and `RoomTools`, from `room/`, itself. */
  bare?: boolean;
  /** The header leaves out the room's clock. */
  ownClock?: boolean;
  /** An extra section for the lobby. */
  Lobby?: ComponentType<{ room: RoomView }>;
  /** An extra section for the pause screen. */
  Paused?: ComponentType<{ room: RoomView }>;
}

// biome-ignore lint/suspicious/noExplicitAny: the server pairs each engine with its own view and actions
export type AnyEngine = EngineModule<any, any>;

/** The default export of an engine's `routes.ts`, if it has one. Every visitor loads it, so its pages are `lazy`. */
export interface EngineRoutes {
  /** By their paths from the site's root. */
  pages: Record<string, ComponentType>;
  /** Its games are levels: they start at its page `level/:code`, and teachers make them at its `editor/*`. */
  levels?: boolean;
}

interface AdminRoute {
  /** It is `lazy`. */
  Page: ComponentType;
  /** Its name in the admin's navigation. */
  tab?: string;
  /** It is closed, and not merely hidden, when the sign-in ends. */
  showsAnswers?: boolean;
}

/** The default export of an engine's `admin.ts`, if it has one: pages by their paths under `/admin/`. */
export type AdminRoutes = Record<string, AdminRoute>;
