// Generated from the server's models by scripts/generate_types.py. Do not edit.

export type Root = SceneView | SceneOptions | SceneAction;
export type SceneAction = Enter | Click | Select | Inspect | Close | Adjust | Try | Press | AskHint | HideHint;

export interface SceneView {
  /**
   * Changes with each chapter, proposal, device and question.
   */
  step: string;
  hard: boolean;
  /**
   * The menu. Empty where there are two rooms.
   */
  levels: LevelView[];
  /**
   * None in the menu.
   */
  place: PlaceView | null;
  door: DoorView | null;
}
export interface LevelView {
  id: string;
  title: string;
  status: "locked" | "open" | "cleared";
  intro: string | null;
  art: string | null;
  done: number;
  total: number;
}
export interface PlaceView {
  id: string;
  title: string;
  sceneId: string;
  sceneTitle: string;
  description: string;
  art: string;
  props: PropView[];
  items: ItemView[];
  selected: string | null;
  said: string | null;
  notice: ("nothing" | "no_use" | "wrong") | null;
  closeup: Closeup | null;
  panel: PanelView | null;
  /**
   * Which are done.
   */
  beats: boolean[];
  /**
   * How far the ladder has been climbed for the beat in hand.
   */
  rung: number;
  rungs: number;
  hint: HintCard | null;
  /**
   * Set once the level is cleared, or this room's bolt is thrown.
   */
  outro: string | null;
}
export interface PropView {
  id: string;
  name: string;
  art: string | null;
  /**
   * @minItems 4
   * @maxItems 4
   */
  at: [number, number, number, number];
  /**
   * None for scenery.
   */
  hit: [number, number, number, number] | null;
  arrow: ("left" | "right" | "up" | "down") | null;
}
export interface ItemView {
  id: string;
  name: string;
  art: string;
  text: string;
  readable: boolean;
}
export interface Closeup {
  id: string;
  title: string;
  picture: Figure | null;
  text: string;
}
export interface Figure {
  src: string;
  /**
   * Everything that the picture shows, in words.
   */
  alt: string;
}
export interface PanelView {
  id: string;
  title: string;
  type: "dials" | "wheels" | "slices" | "keypad" | "clock" | "wiring" | "tiles" | "grid" | "lights";
  text: string;
  picture: Figure | null;
  faces: Face[];
  labels: Face[];
  columns: number;
  /**
   * The length of a full setting.
   */
  size: number;
  /**
   * For lights, those that are on.
   */
  setting: number[];
  /**
   * Once the last hint is taken. For lights, the cells to press.
   */
  solution: number[] | null;
  retryAt: number;
}
export interface Face {
  alt: string;
  art: string | null;
  colour: string | null;
}
export interface HintCard {
  kind: "beat" | "exit" | "wait";
  title: string | null;
  /**
   * Those reached. With no beat to work on, the author's last word, if there is one.
   */
  rungs: string[];
}
export interface DoorView {
  myBolt: boolean;
  theirBolt: boolean;
}
export interface SceneOptions {
  /**
   * A larger lights-out, and hints that stop short of the answer.
   */
  hard?: boolean;
}
export interface Enter {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "scene:enter";
  /**
   * Left out, back to the menu.
   */
  levelId?: string | null;
}
export interface Click {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "scene:click";
  propId: string;
}
export interface Select {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "scene:select";
  /**
   * Left out, the item in hand is put away.
   */
  itemId?: string | null;
}
export interface Inspect {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "scene:inspect";
  itemId: string;
}
/**
 * Steps back from a panel or a close-up.
 */
export interface Close {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "scene:close";
}
/**
 * Moves the open panel's dials, without trying them.
 */
export interface Adjust {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "scene:adjust";
  lockId: string;
  /**
   * @maxItems 64
   */
  setting: number[];
}
export interface Try {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "scene:try";
  lockId: string;
  /**
   * @maxItems 64
   */
  setting: number[];
}
/**
 * Presses one of the lights in lights-out.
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
  type: "scene:press";
  lockId: string;
  cell: number;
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
  type: "scene:hint";
  /**
   * The rung wanted. Asking for one that is already shown climbs no further.
   */
  tier?: number | null;
}
export interface HideHint {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "scene:hideHint";
}
