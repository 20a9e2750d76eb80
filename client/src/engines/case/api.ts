// Generated from the server's models by scripts/generate_types.py. Do not edit.

export type Root = CaseView | DealOptions | CaseAction;
export type CaseAction = Press | Show | Search | AskHint | Pencil | Accuse | Withdraw | DealOut | DealIn;

export interface CaseView {
  /**
   * Changes with each chapter, proposal, device and question.
   */
  step: string;
  level: number;
  setting: string;
  title: string;
  plan: string | null;
  times: string[];
  servant: Figure;
  victim: Figure;
  opening: string;
  /**
   * The room where the body lay.
   */
  found: string;
  candles: number;
  mostCandles: number;
  suspects: SuspectView[];
  rooms: RoomView[];
  /**
   * This seat's: those in the open, and then those that it has found, oldest first.
   */
  exhibits: ExhibitView[];
  memories: string[];
  log: (Break | Miss | Find)[];
  /**
   * Those not yet followed.
   */
  leads: Lead[];
  board: Board;
  /**
   * Those taken on what the table is stuck on now, of three.
   */
  hints: string[];
  hintsTaken: number;
  hintPenaltySeconds: number;
  /**
   * The lines, exhibits and places of this seat's that a last hint points to.
   */
  marked: string[];
  methods: Option[];
  proposal: Charge | null;
  agreed: ("A" | "B" | "C" | "D" | "E" | "F" | "team")[];
  dealtOut: ("A" | "B" | "C" | "D" | "E" | "F" | "team")[];
  reveal: Reveal | null;
}
export interface Figure {
  name: string;
  role: string;
  portrait: string | null;
}
export interface SuspectView {
  name: string;
  role: string;
  portrait: string | null;
  id: string;
  shortName: string;
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  /**
   * Nothing that has been found yet will break one who is `unshakeable`.
   */
  status: "unshakeable" | "shakeable" | "broken";
  /**
   * For their holder, and for everyone once they are broken.
   */
  belonging: string | null;
  /**
   * Likewise. Until then, the others see only the line that is pressed.
   */
  lines: LineView[];
  /**
   * What to pick from for the why.
   */
  grudges: Option[];
}
export interface LineView {
  id: string;
  text: string;
  status: "said" | "pressed" | "lie" | "sworn";
}
export interface Option {
  id: string;
  label: string;
}
export interface RoomView {
  id: string;
  name: string;
  box: Box;
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  /**
   * Empty but for its holder.
   */
  places: PlaceView[];
}
/**
 * In percent of the plan, from its top left corner.
 */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}
export interface PlaceView {
  id: string;
  name: string;
  searched: boolean;
}
export interface ExhibitView {
  id: string;
  title: string;
  text: string;
  room: string;
  /**
   * Where a search found it.
   */
  place: string | null;
  /**
   * It has broken a lie.
   */
  used: boolean;
}
/**
 * A scene, in this order. `crack` is narration, and the rest is speech.
 */
export interface Break {
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  suspect: string;
  line: LineView;
  evidence: Evidence;
  type: "break";
  crack: string;
  story: string;
  secret: string;
  lead: string;
  /**
   * That by which the evidence is dated.
   */
  event: DatedEvent | null;
}
export interface Evidence {
  id: string;
  /**
   * An exhibit's, or the name of the suspect who swore it.
   */
  title: string;
  text: string;
}
export interface DatedEvent {
  name: string;
  time: number;
}
export interface Miss {
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  suspect: string;
  line: LineView;
  evidence: Evidence;
  type: "miss";
  /**
   * The servant's, on why both can be true.
   */
  remark: string;
}
export interface Find {
  type: "search";
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  room: string;
  /**
   * Its name.
   */
  place: string;
  /**
   * The suspect whose lead it answered. What was found is for the searcher to tell.
   */
  lead: string | null;
  /**
   * The servant's, if it was in vain.
   */
  remark: string | null;
}
export interface Lead {
  suspect: string;
  text: string;
  /**
   * The part of it that describes the place.
   */
  sense: string;
}
export interface Board {
  marks: Mark[];
  /**
   * Those that a broken lie has put on the table.
   */
  events: DatedEvent[];
  /**
   * As pencilled.
   */
  death: number | null;
}
/**
 * Where a suspect was, or else who with. A `story` is only their word.
 */
export interface Mark {
  suspect: string;
  time: number;
  room: string | null;
  companion: string | null;
  alone: boolean;
  source: "sworn" | "exhibit" | "story" | "pencil";
}
export interface Charge {
  who: string;
  how: string;
  why: string;
}
export interface Reveal {
  charge: Charge;
  truth: Charge;
  ending: "empty" | "cover" | "clock" | "moved" | "coat";
  time: number;
  scene: string;
  /**
   * Each suspect's room at each time.
   */
  where: {
    [k: string]: string[];
  };
  victimWhere: string[];
  /**
   * At each time.
   */
  events: string[][];
  cited: Cited[];
  explanation: string;
  deed: string;
  confession: string;
}
export interface Cited {
  seat: "A" | "B" | "C" | "D" | "E" | "F" | "team";
  /**
   * An exhibit's.
   */
  title: string | null;
  /**
   * A line's speaker.
   */
  suspect: string | null;
  text: string;
  /**
   * The time that it bears on.
   */
  time: number | null;
  false: boolean;
  /**
   * It is one of those that settle the accusation.
   */
  proof: boolean;
  /**
   * No search turned it up.
   */
  missed: boolean;
}
export interface DealOptions {
  /**
   * Without one, the room gets a secret one.
   */
  number?: number | null;
  level?: number;
  daily?: boolean;
}
/**
 * Free. It puts one of a suspect's lines before the table, in place of any other of theirs.
 */
export interface Press {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "case:press";
  line: string;
  pressed?: boolean;
}
/**
 * Against a pressed line: one of this seat's exhibits, or a sworn line of one of its suspects.
 */
export interface Show {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "case:show";
  line: string;
  evidence: string;
}
export interface Search {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "case:search";
  place: string;
}
export interface AskHint {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "case:hint";
  /**
   * How many the table will then have had, so that two who ask at once pay once.
   */
  number?: number | null;
}
/**
 * Marks the board with where a suspect was, or with no room rubs that out. A time alone is of death.
 */
export interface Pencil {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "case:pencil";
  time?: number | null;
  suspect?: string | null;
  room?: string | null;
}
/**
 * Agrees to the proposal if it is the same, and otherwise replaces it. It is made once all agree.
 */
export interface Accuse {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "case:accuse";
  who: string;
  how: string;
  why: string;
}
export interface Withdraw {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "case:withdraw";
}
/**
 * Shares out the holdings of a seat that is offline.
 */
export interface DealOut {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "case:dealOut";
  seat: "A" | "B" | "C" | "D" | "E" | "F";
}
/**
 * A seat that was dealt out takes its holdings back.
 */
export interface DealIn {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "case:dealIn";
}
