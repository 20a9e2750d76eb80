// Generated from the server's models by scripts/generate_types.py. Do not edit.

export type Root =
  | Session
  | CheckedDraft
  | EditorsCopy
  | SavedLevel
  | Download
  | PictureList
  | ModelList
  | ModelReport
  | Listings
  | AnswerKey
  | GameReport
  | Scores
  | ModelChange
  | Imported
  | UnsavedDraft
  | UnsavedDrafts
  | SignIn
  | FirstLogin
  | NewPassword
  | LevelDraft
  | SaveLevel
  | AskDownload
  | GameSettings
  | HiddenCategories
  | NewCode
  | KeepDraft
  | Trial
  | TryStation;

/**
 * GET session, and the reply to each of the above.
 */
export interface Session {
  /**
   * None when signed out.
   */
  name: string | null;
  /**
   * Goes in the `X-CSRF-Token` header of every request but a GET.
   */
  csrfToken: string | null;
  hasLogins: boolean;
}
/**
 * POST drafts/check, with a LevelDraft. POST drafts/play gives an unranked room's Admission.
 */
export interface CheckedDraft {
  /**
   * No problem is more than a warning.
   */
  playable: boolean;
  problems: Finding[];
  /**
   * The level's file, as far as it could be built: hashes, ciphertexts and scrambled items.
   */
  level: {
    [k: string]: unknown;
  };
}
export interface Finding {
  /**
   * Such as `["stations", "pc_01", "solution"]`. Empty when the fault is in no one field.
   */
  path: (string | number)[];
  /**
   * The same, as text.
   */
  field: string;
  /**
   * In the file. For a draft, in its JSON indented by two spaces.
   */
  line: number;
  /**
   * For a program to go by, as are the `values` that the next two are worded from.
   */
  code: string;
  values: {
    [k: string]: unknown;
  };
  message: string;
  suggestion: string;
  warning: boolean;
}
/**
 * GET levels/CODE?lang=, and POST drafts/open with a file's bytes.
 */
export interface EditorsCopy {
  /**
   * A station whose plain answer is not known has its hash, and no `solution`.
   */
  draft: {
    [k: string]: unknown;
  };
  /**
   * To send back with Save. None for a file.
   */
  revision: string | null;
  /**
   * Those that this code has on the server.
   */
  languages: string[];
  /**
   * The other teacher whose code it is. It can then be saved only under a new one.
   */
  owner: string | null;
}
export interface SavedLevel {
  code: string;
  language: string;
  revision: string;
  private: boolean;
  lessonOnly: boolean;
}
export interface Download {
  fileName: string;
  text: string;
}
/**
 * GET pictures. POST pictures?name=FILE, with the file's bytes, gives an Upload. DELETE pictures/FILE.
 */
export interface PictureList {
  pictures: Upload[];
}
export interface Upload {
  /**
   * What a level writes, such as `images/clue.png`.
   */
  path: string;
  /**
   * From the site's root.
   */
  url: string;
  size: number;
  /**
   * False for a shipped one.
   */
  mine: boolean;
  /**
   * The codes of the teacher's own levels that use it.
   */
  usedBy: string[];
}
/**
 * GET models.
 */
export interface ModelList {
  models: RoomModel[];
}
export interface RoomModel {
  /**
   * What a level writes, such as `images/clue.png`.
   */
  path: string;
  /**
   * From the site's root.
   */
  url: string;
  size: number;
  /**
   * False for a shipped one.
   */
  mine: boolean;
  /**
   * The codes of the teacher's own levels that use it.
   */
  usedBy: string[];
  /**
   * What a level's `model` says.
   */
  name: string;
  stations: string[];
  posters: string[];
  canPutBack: boolean;
}
/**
 * PUT models/NAME, with the file's bytes. While `lacks` lists anything, saving takes `?anyway=true`.
 */
export interface ModelReport {
  saved: boolean;
  stations: string[];
  posters: string[];
  /**
   * The levels that use the model, and name things that this file does not have.
   */
  lacks: Lack[];
  warnings: string[];
}
export interface Lack {
  code: string;
  title: string;
  names: string[];
}
/**
 * GET games: all that this teacher may play, copy or teach.
 */
export interface Listings {
  games: Listing[];
  hidden: ("murder-mystery" | "escape-room" | "co-op" | "classroom")[];
}
export interface Listing {
  card: GameCard;
  /**
   * `edited` is a shipped level that a teacher has saved over.
   */
  origin: "shipped" | "edited" | "saved";
  owner: string | null;
  mine: boolean;
  languages: string[];
  private: boolean;
  /**
   * For its owner, what opens a private one, from the site's root.
   */
  link: string | null;
  lessonOnly: boolean;
  /**
   * `changed` is a published game with a newer upload.
   */
  status: "published" | "unpublished" | "changed";
  savedAt: number | null;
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
/**
 * GET games/ID/answers?lang=.
 */
export interface AnswerKey {
  title: string;
  languages: string[];
  markdown: string;
}
/**
 * POST games?name=FILE, with the bytes of a YAML file or of a zip that holds one.
 */
export interface GameReport {
  file: string;
  /**
   * None if it has problems, and so was not kept.
   */
  id: string | null;
  problems: Finding[];
  /**
   * The text of each line that has a problem.
   */
  lines: {
    [k: string]: string;
  };
  locks: number;
  proved: number;
}
/**
 * GET leaderboard?level=: the latest entries. DELETE leaderboard/ID.
 */
export interface Scores {
  entries: Score[];
}
export interface Score {
  id: string;
  levelCode: string;
  team: string | null;
  timeMs: number;
  finishedAt: number;
}
/**
 * POST models/NAME/put-back and DELETE models/NAME, which check the model that takes its place.
 */
export interface ModelChange {
  models: RoomModel[];
  saved: boolean;
  stations: string[];
  posters: string[];
  /**
   * The levels that use the model, and name things that this file does not have.
   */
  lacks: Lack[];
  warnings: string[];
}
/**
 * POST bundles?code=, with a bundle's bytes.
 */
export interface Imported {
  code: string;
  /**
   * Each picture or model that the zip lacks, or that it holds and the level does not use.
   */
  warnings: string[];
}
/**
 * GET unsaved/ID: changes that the editor keeps for their teacher until they are saved.
 */
export interface UnsavedDraft {
  /**
   * An editor's copy.
   */
  draft: {
    [k: string]: unknown;
  };
  /**
   * Such as `CA02.cy`, or `new`.
   */
  name: string;
  /**
   * Of the saved level that they were made to.
   */
  revision: string | null;
  openedAs: string | null;
}
/**
 * GET unsaved: newest first.
 */
export interface UnsavedDrafts {
  drafts: DraftSummary[];
}
export interface DraftSummary {
  id: string;
  keptAt: number;
  name: string;
  title: string;
}
/**
 * POST session.
 */
export interface SignIn {
  name: string;
  password: string;
}
/**
 * POST setup.
 */
export interface FirstLogin {
  name: string;
  password: string;
  token: string;
}
/**
 * POST password.
 */
export interface NewPassword {
  old: string;
  new: string;
}
export interface LevelDraft {
  /**
   * An editor's copy.
   */
  draft: {
    [k: string]: unknown;
  };
}
/**
 * POST levels. The draft's `roomCode` and `language` say where it goes.
 *
 * Refusals: `level_broken`, `conflict` (what is there is not that revision), `not_yours` and `code_taken`.
 */
export interface SaveLevel {
  /**
   * An editor's copy.
   */
  draft: {
    [k: string]: unknown;
  };
  revision?: string | null;
  /**
   * Settles a conflict in this draft's favour.
   */
  overwrite?: boolean;
  /**
   * The code that the draft had when it was opened. That level's Private and Lessons only carry over.
   */
  openedAs?: string | null;
}
/**
 * POST drafts/download gives a Download. Without `answers`, a draft with problems is `level_broken`.
 */
export interface AskDownload {
  /**
   * An editor's copy.
   */
  draft: {
    [k: string]: unknown;
  };
  /**
   * The editor's copy, in place of the level.
   */
  answers?: boolean;
}
/**
 * PATCH games/ID.
 */
export interface GameSettings {
  private?: boolean | null;
  lessonOnly?: boolean | null;
  published?: boolean | null;
}
/**
 * PUT hidden-categories.
 */
export interface HiddenCategories {
  /**
   * @maxItems 20
   */
  hidden: ("murder-mystery" | "escape-room" | "co-op" | "classroom")[];
}
/**
 * POST levels/CODE/copy, and its reply.
 */
export interface NewCode {
  code: string;
}
/**
 * PUT unsaved/ID, where ID is any new name. DELETE unsaved/ID.
 */
export interface KeepDraft {
  /**
   * An editor's copy.
   */
  draft: {
    [k: string]: unknown;
  };
  /**
   * Such as `CA02.cy`, or `new`.
   */
  name: string;
  /**
   * Of the saved level that they were made to.
   */
  revision?: string | null;
  openedAs?: string | null;
  /**
   * The draft that this one grew from. It goes, unless another tab has changed it since.
   */
  replaces?: DraftStamp | null;
  /**
   * For a draft that was found in a browser: whose it is. It is added to theirs, and replaces none.
   */
  leftBy?: string | null;
}
/**
 * The reply to PUT unsaved/ID.
 */
export interface DraftStamp {
  id: string;
  keptAt: number;
}
export interface Trial {
  station: StationView;
  correct: boolean | null;
  message: string | null;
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
/**
 * POST drafts/try gives a Trial, or `station_broken`, or what a pupil's answer would be refused with.
 */
export interface TryStation {
  /**
   * An editor's copy.
   */
  draft: {
    [k: string]: unknown;
  };
  stationId: string;
  /**
   * How many to show.
   */
  hints?: number;
  submit?: boolean;
  value?: string | string[] | (string | number | null)[][] | NetworkSetup1;
  code?: string | null;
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
