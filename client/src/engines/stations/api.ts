// Generated from the server's models by scripts/generate_types.py. Do not edit.

export type Root =
  | StationsView
  | NoOptions
  | StationsAction
  | LevelStart
  | RoomLevel
  | Leaderboard
  | SavedGame
  | LoadedGame
  | TeamWork
  | KeepWork;
export type StationsAction = SubmitAnswer | TakeHint | GoAway;

export interface StationsView {
  /**
   * Changes with each chapter, proposal, device and question.
   */
  step: string;
  language: string;
  stations: StationView[];
  exit: ExitView;
  displays: DisplayView[];
  posters: PosterView[];
  /**
   * By language. A team shares one view, and each device shows its own player's.
   */
  translations: {
    [k: string]: LevelWords;
  };
  roomCode: string;
  /**
   * The address of the room's .glb. None if it is missing, which leaves the list view.
   */
  model: string | null;
  runtimes: string[];
  /**
   * 0 in a relaxed room, as is the next.
   */
  hintPenaltySeconds: number;
  focusPenaltySeconds: number;
  hintsUsed: number;
  timesAway: number;
  escaped: boolean;
}
/**
 * Here and in challenges, a picture is a web address, or `api/art/NAME` from the site's root.
 */
export interface StationView {
  /**
   * For a network: what the team last pinged with.
   */
  setup: NetworkSetup | null;
  pings: PingResult[];
  /**
   * Its name in the room model.
   */
  id: string;
  title: string;
  status: "locked" | "open" | "solved";
  /**
   * The ids of the unsolved stations that lock it.
   */
  waitingFor: string[];
  screen: ScreenView | null;
  /**
   * Markdown.
   */
  prompt: string;
  /**
   * None while locked.
   */
  challenge:
    | (
        | BinaryChallenge
        | CipherChallenge
        | ClueChallenge
        | ImageChallenge
        | KeypadChallenge
        | LogicChallenge
        | MultichoiceChallenge
        | NetworkChallenge
        | OrderChallenge
        | PhishingChallenge
        | PythonChallenge
        | SqlChallenge
        | TerminalChallenge
        | TextChallenge
      )
    | null;
  /**
   * Those taken.
   */
  hints: string[];
  hintsTotal: number;
  /**
   * How many of `hints` came free, from a teacher.
   */
  hintsGiven: number;
  /**
   * None until solved.
   */
  reward: string | null;
  /**
   * What solved it: the ticked options, the flagged parts or the lines in order; else one text or program.
   *
   * A clue and a network have no parts. None if it is unsolved or waived, or the answer was not kept.
   */
  answer: string[] | null;
  /**
   * The language of `answer` and `challenge`, where that is not this view's.
   */
  answeredIn: string | null;
  waived: boolean;
  wrongCount: number;
  /**
   * The latest guess had been tried before, so it was not counted.
   */
  repeated: boolean;
  /**
   * The server's time before which the guess limit refuses another.
   */
  retryAt: number;
}
export interface NetworkSetup {
  devices: {
    [k: string]: HostSettings;
  };
  /**
   * Every cable, the level's own among them. Left out, they stay as they are.
   */
  links: [string, string][] | null;
}
/**
 * As typed, since the pings explain a malformed one. One that is left out stays as the level has it.
 */
export interface HostSettings {
  ip: string | null;
  prefix: number | string | null;
  gateway: string | null;
}
export interface PingResult {
  from: string;
  to: string;
  /**
   * None if the ping worked.
   */
  fault:
    | (
        | "unplugged"
        | "no_ip"
        | "bad_ip"
        | "bad_prefix"
        | "reserved_ip"
        | "duplicate_ip"
        | "no_path"
        | "no_gateway"
        | "bad_gateway"
        | "gateway_outside"
        | "gateway_not_router"
        | "gateway_unreachable"
        | "no_route"
        | "unknown_address"
      )
    | null;
  /**
   * The ping arrived, and it was the reply that was lost.
   */
  onReturn: boolean;
  /**
   * `device`, `address`, `network` and `other`, for wording the fault.
   */
  facts: {
    [k: string]: string;
  };
  /**
   * The fault, in English.
   */
  message: string;
}
export interface ScreenView {
  text: string | null;
  image: string | null;
}
/**
 * The number is in the prompt. `value` is what was typed.
 *
 * These refusals cost no guess: `not_binary`, `not_denary`, `not_hex` and `too_big`.
 */
export interface BinaryChallenge {
  type: "binary";
  from: "binary" | "denary" | "hex";
  to: "binary" | "denary" | "hex";
  bits: number;
}
/**
 * Only A to Z are enciphered, and a Vigenere key moves on at those letters alone.
 */
export interface CipherChallenge {
  type: "cipher";
  cipher: "caesar" | "vigenere" | "substitution";
  ciphertext: string;
  showTool: boolean;
  placeholder: string;
  maxLength: number;
}
/**
 * Got it is a `station:submit` with no `value`.
 */
export interface ClueChallenge {
  type: "clue";
  text: string;
  image: string | null;
  alt: string;
}
/**
 * `value` is the id of the hotspot clicked or, where there are none, what was typed.
 */
export interface ImageChallenge {
  type: "image";
  /**
   * None if the picture is missing.
   */
  src: string | null;
  alt: string;
  hotspots: ImageHotspot[];
  metadata: [string, string][];
  tools: ("zoom" | "info" | "filters" | "bits")[];
  placeholder: string;
  maxLength: number;
}
export interface ImageHotspot {
  id: string;
  x: number;
  y: number;
  w: number;
  h: number;
  label: string | null;
}
export interface KeypadChallenge {
  type: "keypad";
  length: number | null;
  charset: string;
}
/**
 * `value` is the switches as 1s and 0s, in the order of `inputs`.
 */
export interface LogicChallenge {
  type: "logic";
  inputs: string[];
  /**
   * Each comes after those that feed it. XOR is on when an odd number of its inputs are.
   */
  gates: LogicGate[];
  output: string;
  targetOutput: 0 | 1;
  showLevels: boolean;
}
export interface LogicGate {
  id: string;
  type: "AND" | "OR" | "NOT" | "NAND" | "NOR" | "XOR" | "XNOR";
  inputs: string[];
}
/**
 * `value` is the option's text or, with `multi`, a list of the ticked ones in any order.
 */
export interface MultichoiceChallenge {
  type: "multichoice";
  options: string[];
  multi: boolean;
}
/**
 * `value` is a NetworkSetup. The station's `pings` then say how each target did.
 *
 * These refusals cost no guess: `not_editable`, `no_cables`, and `one_cable` (a host has one socket).
 */
export interface NetworkChallenge {
  type: "network";
  devices: NetworkDevice[];
  links: [string, string][];
  targets: PingTarget[];
  cables: boolean;
}
export interface NetworkDevice {
  id: string;
  type: "pc" | "server" | "laptop" | "printer" | "switch" | "router";
  label: string;
  ip: string;
  prefix: number;
  gateway: string;
  ips: string[];
  edit: ("ip" | "prefix" | "gateway")[];
  x: number | null;
  y: number | null;
}
export interface PingTarget {
  from: string;
  /**
   * A device's id, or an address.
   */
  to: string;
}
/**
 * `value` is a list of the items' texts, in order. Two items may have the same text.
 */
export interface OrderChallenge {
  type: "order";
  items: string[];
  code: boolean;
}
/**
 * `value` is a list of the flagged parts' names, in any order.
 */
export interface PhishingChallenge {
  type: "phishing";
  /**
   * Cleaned, for a sandboxed frame. A link has `data-href` in place of `href`; a `src` may be relative.
   */
  html: string;
  from: string | null;
  subject: string | null;
  url: string | null;
  /**
   * `from`, `subject` and `url` where set, and then each `data-hotspot`.
   */
  parts: PhishingPart[];
  required: number | null;
}
export interface PhishingPart {
  name: string;
  label: string | null;
}
/**
 * `value` is a list of what each run printed: one run for each of `tests`, or else one with `input`.
 */
export interface PythonChallenge {
  type: "python";
  starter: string;
  /**
   * What Run reads.
   */
  input: string;
  tests: string[];
  timeLimitSeconds: number;
}
/**
 * `value` is the last query's rows, each a list of texts, numbers and nulls. A blob is its hex digits.
 */
export interface SqlChallenge {
  type: "sql";
  schema: string;
  seed: string;
  starter: string;
  ignoreOrder: boolean;
}
export interface TerminalChallenge {
  type: "terminal";
  /**
   * Every folder from `/` down, by absolute path with no slash at the end. Any other name is a file.
   */
  fs: {
    [k: string]: string[];
  };
  /**
   * Every file, by absolute path.
   */
  files: {
    [k: string]: string;
  };
  allowedCommands: ("ls" | "cd" | "cat" | "pwd" | "clear" | "help")[];
  cwd: string;
  user: string;
  host: string;
  motd: string;
  placeholder: string;
  maxLength: number;
}
export interface TextChallenge {
  type: "text";
  placeholder: string;
  maxLength: number;
}
export interface ExitView {
  station: string;
  requires: string[];
  /**
   * How many more stations must be solved for the door to open, this one included.
   */
  toGo: number;
  /**
   * Markdown. None until the team has escaped.
   */
  message: string | null;
}
export interface DisplayView {
  id: string;
  show: "timer" | "text" | "leaderboard";
  text: string;
}
export interface PosterView {
  id: string;
  /**
   * None if the picture is missing.
   */
  image: string | null;
  alt: string;
}
/**
 * The parts of the view that differ by language.
 */
export interface LevelWords {
  language: string;
  stations: StationView[];
  exit: ExitView;
  displays: DisplayView[];
  posters: PosterView[];
}
export interface NoOptions {}
/**
 * Refusals: `locked`, `already_solved`, `too_fast`, `empty_answer`, and its challenge's own.
 */
export interface SubmitAnswer {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "station:submit";
  stationId: string;
  /**
   * What was typed, unless the station's challenge says otherwise.
   */
  value?: string | string[] | (string | number | null)[][] | NetworkSetup1;
  /**
   * For python and sql: what gave the `value`. It is shown to the team, and never run.
   */
  code?: string | null;
  /**
   * The one of the view's `translations` that is being answered.
   */
  lang?: string | null;
}
export interface NetworkSetup1 {
  devices?: {
    [k: string]: HostSettings1;
  };
  /**
   * Every cable, the level's own among them. Left out, they stay as they are.
   */
  links?: [string, string][] | null;
}
/**
 * As typed, since the pings explain a malformed one. One that is left out stays as the level has it.
 */
export interface HostSettings1 {
  ip?: string | null;
  prefix?: number | string | null;
  gateway?: string | null;
}
export interface TakeHint {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "station:hint";
  stationId: string;
  /**
   * The hint wanted, from 1. One that is already shown costs nothing.
   */
  tier?: number | null;
}
/**
 * The player left fullscreen, the tab or the window.
 */
export interface GoAway {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "station:away";
  /**
   * Names this time away, which is counted once however often it is reported.
   */
  absence?: string | null;
}
/**
 * What the start screen needs.
 */
export interface LevelStart {
  card: GameCard;
  roomCode: string;
  title: string;
  /**
   * Markdown.
   */
  intro: string;
  language: string;
  /**
   * Every language that the players of one room can read it in.
   */
  languages: string[];
  timeLimitMinutes: number | null;
  hintPenaltySeconds: number;
  focusPenaltySeconds: number;
  stationCount: number;
  /**
   * How many of those must be solved, the exit included.
   */
  doorNeeds: number;
  model: string | null;
  /**
   * What to start loading in the lobby.
   */
  runtimes: string[];
  warnings: LevelWarning[];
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
export interface LevelWarning {
  code: "missing_model" | "missing_picture" | "not_in_model";
  /**
   * The model, the station or poster whose picture is missing, or the name that the model lacks.
   */
  name: string;
}
/**
 * The level that a room is playing, for its lobby and while it is saved.
 */
export interface RoomLevel {
  card: GameCard;
  roomCode: string;
  title: string;
  /**
   * Markdown.
   */
  intro: string;
  language: string;
  /**
   * Every language that the players of one room can read it in.
   */
  languages: string[];
  timeLimitMinutes: number | null;
  hintPenaltySeconds: number;
  focusPenaltySeconds: number;
  stationCount: number;
  /**
   * How many of those must be solved, the exit included.
   */
  doorNeeds: number;
  model: string | null;
  /**
   * What to start loading in the lobby.
   */
  runtimes: string[];
  warnings: LevelWarning[];
  solved: number;
  /**
   * False for a private level, which takes its link, and for one that has been deleted.
   */
  opensByCode: boolean;
}
/**
 * Today's fastest teams, fastest first.
 */
export interface Leaderboard {
  entries: LeaderboardEntry[];
}
export interface LeaderboardEntry {
  team: string | null;
  /**
   * With penalties.
   */
  timeMs: number;
  hints: number;
  finishedAt: number;
}
export interface SavedGame {
  fileName: string;
  file: SaveFile;
}
/**
 * An `.escaperoom` file. Only `format` and `saveToken` are needed: the rest is for a teacher to read.
 */
export interface SaveFile {
  format: 1;
  saveToken: string;
  roomCode: string;
  title: string;
  team: string | null;
  savedAt: string;
  timeUsed: string;
  timeLeft: string | null;
  stationsSolved: number;
  stationsTotal: number;
  /**
   * Shows whether the rest has been edited.
   */
  checksum: string;
}
/**
 * The room stays paused until `room:resume`.
 *
 * Refusals: `not_a_save`, `newer_save`, `unknown_save` and `save_finished`.
 */
export interface LoadedGame {
  code: string;
  playerToken: string;
  /**
   * The file had been changed, which changed nothing in the game.
   */
  edited: boolean;
}
export interface TeamWork {
  /**
   * At each station, the newest comes first.
   */
  copies: Work[];
}
export interface Work {
  /**
   * Picked by the device. It names this copy, however often that is sent.
   */
  id: string;
  stationId: string;
  /**
   * In the client's own form.
   */
  text: string;
}
/**
 * Refusals: `locked` and `too_much_work`.
 */
export interface KeepWork {
  /**
   * Picked by the device. It names this copy, however often that is sent.
   */
  id: string;
  stationId: string;
  /**
   * In the client's own form.
   */
  text: string;
  /**
   * The copy that this one goes on from. It is dropped, unless a team-mate who is online wrote it.
   */
  replaces?: string | null;
}
