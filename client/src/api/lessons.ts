// Generated from the server's models by scripts/generate_types.py. Do not edit.

export type Root =
  | LessonDoor
  | LessonKnock
  | LessonList
  | GridView
  | GridChanges
  | LessonLink
  | Report
  | JoinLesson
  | NewLesson
  | LessonOrder;
export type LessonOrder =
  | SetPhase
  | AllowHints
  | GiveTime
  | SendMessage
  | HelpWithLock
  | RenameTeam
  | RemoveTeam
  | AdmitPupil
  | AdmitPupils
  | EjectPupil
  | MovePupil;

/**
 * GET /api/lessons/CODE: what anyone with the code may know.
 */
export interface LessonDoor {
  code: string;
  name: string;
  game: GameCard;
  grouping: "teams" | "pairs" | "tables" | "solo";
  phase: "waiting" | "running" | "paused" | "ended";
  teams: TeamChoice[];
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
export interface TeamChoice {
  number: number;
  name: string;
  seats: ("A" | "B" | "C" | "D" | "E" | "F" | "team")[];
  /**
   * Those that take a newcomer with no word and no knock.
   */
  openSeats: ("A" | "B" | "C" | "D" | "E" | "F" | "team")[];
}
export interface LessonKnock {
  id: string;
  /**
   * Becomes the player token if the knock is allowed.
   */
  knockToken: string;
  /**
   * The room at which to listen for the answer.
   */
  code: string;
  team: string;
}
/**
 * GET lessons.
 */
export interface LessonList {
  lessons: LessonSummary[];
}
export interface LessonSummary {
  id: string;
  code: string;
  name: string;
  title: string;
  cover: string | null;
  phase: "waiting" | "running" | "paused" | "ended";
  grouping: "teams" | "pairs" | "tables" | "solo";
  teams: number;
  createdAt: number;
}
/**
 * GET lessons/ID, and the reply to each order.
 */
export interface GridView {
  id: string;
  code: string;
  name: string;
  game: GameCard;
  lang: string | null;
  grouping: "teams" | "pairs" | "tables" | "solo";
  phase: "waiting" | "running" | "paused" | "ended";
  timed: boolean;
  /**
   * Of a game that is dealt.
   */
  level: number | null;
  clock: Clock;
  createdAt: number;
  now: number;
  /**
   * In a game that is dealt, a team may lack some of them.
   */
  locks: LockName[];
  teams: TeamRecord[];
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
export interface LockName {
  id: string;
  title: string;
  /**
   * Whether guesses that differ only in capitals or punctuation are different answers.
   */
  exact: boolean;
  /**
   * For each guess that is a part of a picture, by its words.
   */
  pictures: {
    [k: string]: Crop;
  };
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
/**
 * How a team is doing. It is also what is stored once the team's room has expired.
 */
export interface TeamRecord {
  number: number;
  name: string;
  phase: "lobby" | "playing" | "paused" | "finished";
  expired: boolean;
  verdict: ("won" | "lost" | "timeout" | "stopped") | null;
  clock: Clock;
  seats: SeatView[];
  knocks: PupilKnock[];
  /**
   * Empty before the start.
   */
  locks: LockProgress[];
  ratings: number[];
  pupils: Pupil[];
  /**
   * Each seat's rejoin word.
   */
  words: {
    [k: string]: string;
  };
  hints: "unasked" | "asked" | "allowed";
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
export interface PupilKnock {
  /**
   * Also shown to the knocker, so that the two can compare.
   */
  id: string;
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  /**
   * The seat is missing as many pupils as are knocking, no other is online, and its game is not over.
   */
  expected: boolean;
}
/**
 * One lock, station, device or round, as a results page or a teacher sees it. Times are time played.
 */
export interface LockProgress {
  id: string;
  title: string;
  status: "unreached" | "open" | "solved" | "waived";
  reachedAt: number | null;
  solvedAt: number | null;
  hints: number;
  wrongCount: number;
  wrongGuesses: string[];
}
/**
 * One device in a team.
 */
export interface Pupil {
  id: string;
  /**
   * Also on the pupil's own screens.
   */
  number: number;
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  online: boolean;
  /**
   * It is offline, and another device has taken its seat since.
   */
  superseded: boolean;
}
/**
 * GET lessons/ID/changes?after=: how the board differs from the one at that version.
 */
export interface GridChanges {
  version: string;
  now: number;
  /**
   * With no teams in it. Null if that part is the same.
   */
  board: GridView | null;
  /**
   * Those that are new or different.
   */
  teams: TeamRecord[];
  /**
   * Of all the teams, in order.
   */
  numbers: number[];
}
/**
 * GET lessons/ID/link?base=.
 */
export interface LessonLink {
  url: string;
  qr: string;
  reach: "public" | "network" | "this-device";
}
/**
 * GET lessons/ID/report.
 */
export interface Report {
  /**
   * What each `wrongCount` counts.
   */
  mistakes: "guesses" | "surprises" | "traps" | "strikes";
  started: number;
  won: number;
  /**
   * Of the teams that won.
   */
  medianMs: number | null;
  /**
   * How many gave one star, two stars, and so on.
   */
  ratings: number[];
  locks: LockReport[];
  teams: TeamResult[];
}
export interface LockReport {
  id: string;
  title: string;
  /**
   * Whether guesses that differ only in capitals or punctuation are different answers.
   */
  exact: boolean;
  /**
   * For each guess that is a part of a picture, by its words.
   */
  pictures: {
    [k: string]: Crop;
  };
  reached: number;
  solved: number;
  waived: number;
  /**
   * The share of the teams that started which solved it. A waived lock is not solved.
   */
  solveRate: number | null;
  /**
   * From when it could be tried to when it was solved.
   */
  medianMs: number | null;
  hints: number;
  wrongCount: number;
  /**
   * Those that most teams gave.
   */
  wrongAnswers: WrongAnswer[];
  /**
   * How much of `wrongCount` those leave out.
   */
  otherWrong: number;
}
export interface WrongAnswer {
  answer: string;
  teams: number;
}
export interface TeamResult {
  number: number;
  name: string;
  result: string;
  started: boolean;
  solved: number;
  waived: number;
  /**
   * Time played plus penalties.
   */
  timeMs: number;
  penaltyMs: number;
  hints: number;
  wrongCount: number;
  rating: number | null;
}
/**
 * POST /api/lessons/CODE/join, and /knocks.
 */
export interface JoinLesson {
  /**
   * Without one, the pupil is dealt to a pair or a table, or gets a numbered team.
   */
  team?: string | null;
  /**
   * In a pair or table that is named. By default, the seat with the fewest pupils.
   */
  seat?: ("A" | "B" | "C" | "D" | "E" | "F" | "team") | null;
  /**
   * `team` names a new team, and is refused if it is taken. With false, the one of that name is joined.
   */
  new?: boolean;
  /**
   * The rejoin word of a seat in that team, which is then not new.
   */
  word?: string | null;
  /**
   * The token that this pupil was given before, so that joining again does not make a second pupil.
   */
  playerToken?: string | null;
}
/**
 * POST lessons.
 */
export interface NewLesson {
  gameId: string;
  name?: string;
  lang?: string | null;
  relaxed?: boolean;
  /**
   * The size of a table, for a game that takes several. By default, the nearest to four.
   */
  seats?: number | null;
  /**
   * For a game that is dealt: 1 to 3, and 2 by default. Each table gets a deal of its own.
   */
  level?: number | null;
  /**
   * In such a game, a table that finishes may go on to another deal, as a new team on the grid.
   */
  nextGame?: boolean;
}
export interface SetPhase {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  /**
   * `start` also resumes.
   */
  type: "start" | "pause" | "end";
}
/**
 * Only the teacher can tell a real team from one that a pupil made to collect hints.
 */
export interface AllowHints {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  type: "allowHints";
  /**
   * @minItems 1
   * @maxItems 200
   */
  teams: number[];
  allow?: boolean;
}
export interface GiveTime {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  /**
   * A team's number. Without one, the order is for every team that it can apply to.
   */
  team?: number | null;
  type: "addTime";
  minutes: number;
}
export interface SendMessage {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  /**
   * A team's number. Without one, the order is for every team that it can apply to.
   */
  team?: number | null;
  type: "message";
  text: string;
}
export interface HelpWithLock {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  /**
   * A team's number. Without one, the order is for every team that it can apply to.
   */
  team?: number | null;
  type: "hint" | "waive";
  lockId: string;
}
export interface RenameTeam {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  type: "rename";
  team: number;
  name: string;
}
export interface RemoveTeam {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  type: "remove";
  team: number;
}
export interface AdmitPupil {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  type: "answerKnock";
  team: number;
  knockId: string;
  allow: boolean;
}
/**
 * Passes over those that are no longer waiting.
 */
export interface AdmitPupils {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  type: "answerKnocks";
  /**
   * @minItems 1
   * @maxItems 2000
   */
  knocks: KnockAt[];
  allow: boolean;
}
export interface KnockAt {
  team: number;
  knockId: string;
}
export interface EjectPupil {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  team: number;
  /**
   * A pupil's `id`. The seat that they leave gets a new rejoin word.
   */
  pupil: string;
  type: "eject";
}
export interface MovePupil {
  /**
   * A repeated id has no second effect.
   */
  id?: string | null;
  team: number;
  /**
   * A pupil's `id`. The seat that they leave gets a new rejoin word.
   */
  pupil: string;
  type: "move";
  to: number;
  /**
   * By default, the seat with the fewest pupils.
   */
  seat?: ("A" | "B" | "C" | "D" | "E" | "F" | "team") | null;
}
