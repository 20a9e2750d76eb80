// Generated from the server's models by scripts/generate_types.py. Do not edit.

export type Root =
  | Door
  | Admission
  | KnockTicket
  | KnockStatus
  | GameList
  | CodeKind
  | Links
  | Refused
  | CreateRoom
  | JoinRoom
  | AskKnock
  | RoomAction
  | ServerMessage;
export type JsonValue = unknown;
export type RoomAction =
  PickRole | DropSeat | Ready | Relax | Pause | Resume | Pass | Reveal | AnswerKnock | Rate | UpdateNotepad | SendPing;
export type ServerMessage = StateMessage | PatchMessage | AckMessage | ErrorMessage | BeatMessage;

/**
 * What anyone with a room's code may know.
 */
export interface Door {
  code: string;
  phase: "lobby" | "playing" | "paused" | "finished";
  team: string | null;
  couch: boolean;
  seats: SeatView[];
  /**
   * In a lobby that takes whoever comes: how many seats it can grow to.
   */
  mostSeats: number | null;
  game: GameCard;
  /**
   * It is part of a lesson, so its code admits nobody and takes no knocks.
   */
  hosted: boolean;
}
export interface SeatView {
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  taken: boolean;
  online: boolean;
  ready: boolean;
  /**
   * How many players hold the seat.
   */
  devices: number;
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
export interface Admission {
  code: string;
  playerToken: string;
}
export interface KnockTicket {
  id: string;
  /**
   * Becomes the player token if the knock is allowed.
   */
  knockToken: string;
}
export interface KnockStatus {
  status: "waiting" | "allowed" | "refused";
}
export interface GameList {
  games: GameCard[];
}
export interface CodeKind {
  kind: "room" | "level" | "lesson";
}
export interface Links {
  join: Link;
  seat: Link;
  /**
   * Who can open the links: anyone, devices on the same network, or only the machine that serves.
   */
  reach: "public" | "network" | "this-device";
}
export interface Link {
  url: string;
  /**
   * The address as a QR code: an SVG in a `data:` URL.
   */
  qr: string;
}
export interface Refused {
  code: string;
  message: string;
  /**
   * What the message was made from, for a client that has words of its own. Left out if there is none.
   */
  values: {
    [k: string]: unknown;
  };
}
export interface CreateRoom {
  gameId: string;
  role?: ("A" | "B" | "C" | "D" | "E" | "F") | null;
  couch?: boolean;
  relaxed?: boolean;
  team?: string | null;
  lang?: string | null;
  /**
   * The engine's own, such as `{"hard": true}`, and `seats`: how many, for a game that takes several sizes.
   *
   * Without `seats`, such a game takes whoever is in the lobby when all are ready.
   * A game that is dealt takes `level`, and `number` or `daily`.
   */
  options?: {
    [k: string]: JsonValue;
  } | null;
}
export interface JoinRoom {
  /**
   * The secret in a private link. It admits to the seat of the player who made the link.
   */
  invite?: string | null;
  /**
   * A rejoin word. It admits to the seat whose word it is.
   */
  word?: string | null;
}
export interface AskKnock {
  /**
   * By default, the first seat that is offline.
   */
  seat?: ("A" | "B" | "C" | "D" | "E" | "F" | "team") | null;
}
export interface PickRole {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "room:pickRole";
  role: "A" | "B" | "C" | "D" | "E" | "F";
}
/**
 * In a lobby that takes whoever comes: goes on without a seat whose player is away.
 */
export interface DropSeat {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "room:dropSeat";
  seat: "A" | "B" | "C" | "D" | "E" | "F";
}
export interface Ready {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "room:ready";
  ready?: boolean;
}
/**
 * In the lobby: no time limit, no penalties and no rank.
 */
export interface Relax {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "room:relax";
  relaxed: boolean;
}
export interface Pause {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "room:pause";
}
export interface Resume {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "room:resume";
}
/**
 * In couch mode, covers every seat.
 */
export interface Pass {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "room:pass";
  /**
   * The same player is to look next, as when the players come back to the game.
   */
  stay?: boolean;
}
export interface Reveal {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "room:reveal";
  seat: "A" | "B" | "C" | "D" | "E" | "F";
}
export interface AnswerKnock {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "room:answerKnock";
  knockId: string;
  allow: boolean;
}
export interface Rate {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "room:rate";
  stars: number;
}
export interface UpdateNotepad {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "notepad:update";
  text: string;
  /**
   * The `notepad.revision` that the text builds on. If another write came first, this one is refused.
   */
  revision?: number | null;
}
export interface SendPing {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "ping";
  emoji: "👋" | "🔍" | "💡" | "❤️" | "❤";
}
export interface StateMessage {
  type: "room:state";
  state: RoomView;
}
/**
 * All that one seat may know now.
 */
export interface RoomView {
  code: string;
  phase: "lobby" | "playing" | "paused" | "finished";
  team: string | null;
  couch: boolean;
  seats: SeatView[];
  /**
   * In a lobby that takes whoever comes: how many seats it can grow to.
   */
  mostSeats: number | null;
  /**
   * A couch's device is being passed.
   */
  covered: boolean;
  /**
   * While covered: the next seat is to look next, not this one.
   */
  passed: boolean;
  relaxed: boolean;
  /**
   * In a game that is dealt.
   */
  deal: DealTerms | null;
  policy: Policy;
  clock: Clock;
  notepad: Notepad | null;
  knocks: KnockView[];
  /**
   * The host's latest messages, oldest first.
   */
  announcements: Announcement[];
  /**
   * A class is playing this game, so there are no hints and no solutions here for now.
   */
  embargoed: boolean;
  /**
   * The game is over, and has solutions that are kept back until a lesson ends.
   */
  solutionsLater: boolean;
  result: Result | null;
  /**
   * A teacher has moved this player to the room with this code, where the same token works.
   */
  movedTo: string | null;
  /**
   * The table has gone on to another game. The `next` route takes this player there.
   */
  nextRoom: string | null;
  /**
   * The code of the finished room that the table came from, where its tokens still work.
   */
  lastRoom: string | null;
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  events: (LockResult | Toast | Ping)[];
  rating: number | null;
  /**
   * The rejoin word, which opens this seat on any device.
   */
  word: string;
  game: GameCard;
  /**
   * The engine's view. None in the lobby, while paused and while covered.
   */
  play: PlayView | null;
  /**
   * Counts the changes to the rest of the view, `now` aside.
   */
  version: number;
  /**
   * The server's time, in milliseconds since 1970.
   */
  now: number;
  /**
   * This player's number, by which a teacher tells apart those who share a seat.
   */
  device: number;
}
/**
 * All that may be known of a room's deal before the game ends.
 */
export interface DealTerms {
  level: number;
  /**
   * For a daily deal: the date in UTC on which the room was made, as YYYY-MM-DD.
   */
  day: string | null;
  /**
   * It was asked for by its number, so the room is not ranked.
   */
  chosen: boolean;
}
/**
 * What the players may decide. The rest is left to a host, such as a teacher.
 */
export interface Policy {
  playersStart: boolean;
  playersPause: boolean;
  /**
   * Without it the room is a host's: its code, its private links and its saved files admit nobody,
   * a player answers knocks only for their own seat, and hints wait until it is `vouched` for.
   */
  playersAdmit: boolean;
  /**
   * A host knows who is playing, so nothing keeps hints from them.
   */
  vouched: boolean;
  ranked: boolean;
  solutions: boolean;
  /**
   * In a host's room: a table that has finished may go on to another game, as any other room may.
   */
  nextGame: boolean;
}
/**
 * Time played is `bankedMs`, plus the time since `runningSince` if that is set.
 */
export interface Clock {
  bankedMs: number;
  runningSince: number | null;
  penaltyMs: number;
  limit: TimeLimit | null;
}
export interface TimeLimit {
  ms: number;
  /**
   * What the countdown is called, such as "Water level".
   */
  label: string | null;
}
export interface Notepad {
  text: string;
  /**
   * Who wrote last.
   */
  seat: ("A" | "B" | "C" | "D" | "E" | "F" | "team") | null;
  /**
   * How many times it has been written.
   */
  revision: number;
}
export interface KnockView {
  /**
   * Also shown to the knocker, so that the two can compare.
   */
  id: string;
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
}
export interface Announcement {
  number: number;
  at: number;
  text: string;
}
export interface Result {
  /**
   * Markdown.
   */
  ending: string;
  /**
   * Markdown that gives the game away. Like `solutions`, it is shown only if the room's policy allows.
   */
  reveal: string | null;
  keys: number;
  /**
   * Of whatever the game is won by: locks, stations, lanterns or keys.
   */
  keysTotal: number;
  /**
   * Played for and not earned, in a game that can be won without them. Each counts against the rank.
   */
  keysMissed: number;
  /**
   * The engine's own counts, by name, shown in place of hints and wrong guesses.
   */
  figures: {
    [k: string]: number;
  };
  solutions: Solution[];
  /**
   * Of a generated game.
   */
  number: number | null;
  verdict: "won" | "lost" | "timeout" | "stopped";
  /**
   * Of a generated game.
   */
  level: number | null;
  /**
   * Of a daily deal, as YYYY-MM-DD.
   */
  day: string | null;
  /**
   * Time played plus penalties.
   */
  timeMs: number;
  penaltyMs: number;
  hints: number;
  wrongGuesses: number;
  /**
   * None in a relaxed or unranked room, and in one made from a chosen number.
   */
  rank: ("soulmate-sleuths" | "dream-team" | "getting-there" | "love-is-patient" | "out-of-time") | null;
  /**
   * A game of difficulty 5, won with no hints.
   */
  nightmare: boolean;
}
export interface Solution {
  title: string;
  prompt: string;
  answer: string;
  picture: Crop | null;
  explanation: string | null;
}
/**
 * A part of a picture, in percent from its top left corner.
 */
export interface Crop {
  /**
   * A web address, or `api/art/NAME` from the site's root.
   */
  src: string;
  x: number;
  y: number;
  w: number;
  h: number;
}
export interface LockResult {
  /**
   * The version of the view in which the event first appeared.
   */
  version: number;
  type: "lock:result";
  lockId: string;
  correct: boolean;
}
export interface Toast {
  /**
   * The version of the view in which the event first appeared.
   */
  version: number;
  type: "toast";
  message: string;
  /**
   * Names a stock message, so that a client can show it in the player's language.
   */
  code: string | null;
  /**
   * What that message is filled in with.
   */
  values: {
    [k: string]: JsonValue;
  };
  /**
   * The title of the lock that a stock message names.
   */
  about: string | null;
}
export interface Ping {
  /**
   * The version of the view in which the event first appeared.
   */
  version: number;
  type: "ping";
  from: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  emoji: string;
}
/**
 * All that one seat may know of the game now. Built from named fields, never by deleting secrets.
 */
export interface PlayView {
  /**
   * Changes with each chapter, proposal, device and question.
   */
  step: string;
}
/**
 * For a socket that joined with `patches: true`.
 */
export interface PatchMessage {
  type: "room:patch";
  from: number;
  version: number;
  now: number;
  /**
   * RFC 6902. It turns the view at version `from` into the one at `version`, `now` aside.
   */
  patch: {
    [k: string]: unknown;
  }[];
}
export interface AckMessage {
  correct: boolean | null;
  message: string | null;
  version: number;
  type: "ack";
  id: string | null;
}
export interface ErrorMessage {
  code: string;
  message: string;
  /**
   * What the message was made from, for a client that has words of its own. Left out if there is none.
   */
  values: {
    [k: string]: unknown;
  };
  type: "error";
  id: string | null;
}
/**
 * The answer to a client's own. A socket that joined with `beats: true` gets one whenever it is quiet.
 */
export interface BeatMessage {
  type: "beat";
  now: number;
}
