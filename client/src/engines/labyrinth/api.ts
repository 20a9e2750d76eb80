// Generated from the server's models by scripts/generate_types.py. Do not edit.

export type Root = LabyrinthView | DealOptions | LabyrinthAction;
export type LabyrinthAction = Walk | Mark;

export interface LabyrinthView {
  /**
   * Changes with each chapter, proposal, device and question.
   */
  step: string;
  setting: "stone" | "water" | "mirrors";
  compass: "absolute" | "relative";
  lanternsFound: number;
  lanternsRequired: number;
  trapsSprung: number;
  trapPenaltySeconds: number;
  /**
   * The Explorer's.
   */
  cell: CellView | null;
  /**
   * The Navigator's, in a written maze.
   */
  map: MapView | null;
  /**
   * The Navigator's, in a generated maze. The Explorer gets it once they are out.
   */
  plan: Plan | null;
  /**
   * Once they are out.
   */
  journey: Journey | null;
}
export interface CellView {
  /**
   * Clockwise from the top of the screen.
   */
  ways: Opening[];
  glyph:
    | (
        | "sun"
        | "moon"
        | "star"
        | "eye"
        | "crown"
        | "bell"
        | "hourglass"
        | "gem"
        | "anchor"
        | "shell"
        | "drop"
        | "waves"
        | "fish-left"
        | "fish-right"
        | "bird-left"
        | "bird-right"
        | "rabbit-left"
        | "rabbit-right"
      )
    | null;
  place: "floor" | "start" | "lantern" | "exit";
  /**
   * Of the lantern that hung here.
   */
  lanternName: string | null;
  /**
   * The author's words on the trap or the lantern that the last step met.
   */
  text: string | null;
  last: LastStep | null;
  steps: number;
  /**
   * This and the next two are for a generated maze.
   */
  landmark: Landmark | null;
  cameBy: ("n" | "e" | "s" | "w") | ("f" | "r" | "b" | "l") | null;
  sketch: Sketch | null;
}
export interface Opening {
  dir: ("n" | "e" | "s" | "w") | ("f" | "r" | "b" | "l");
  way: "open" | "wall" | "gate" | "rubble";
}
export interface LastStep {
  /**
   * As the Explorer knows it.
   */
  dir: ("n" | "e" | "s" | "w") | ("f" | "r" | "b" | "l");
  met: ("lantern" | "trap") | null;
}
export interface Landmark {
  kind: "owl" | "key" | "ship" | "mask" | "urn" | "tower";
  feature: string;
  detail: string;
}
/**
 * The Explorer's clue to a lantern's chamber.
 */
export interface Sketch {
  here: Landmark | null;
  /**
   * Each is one corridor away, whether or not that corridor can be walked.
   */
  nextDoor: Landmark[];
}
export interface MapView {
  /**
   * As in the file, but with the start drawn as plain floor.
   */
  grid: string[];
  glyphs: Glyph[];
  oneWay: Gate[];
  pawn: Spot | null;
  crosses: Spot[];
}
export interface Glyph {
  /**
   * The column, from 0 at the left.
   */
  x: number;
  /**
   * The row, from 0 at the top.
   */
  y: number;
  symbol:
    | "sun"
    | "moon"
    | "star"
    | "eye"
    | "crown"
    | "bell"
    | "hourglass"
    | "gem"
    | "anchor"
    | "shell"
    | "drop"
    | "waves"
    | "fish-left"
    | "fish-right"
    | "bird-left"
    | "bird-right"
    | "rabbit-left"
    | "rabbit-right";
}
export interface Gate {
  /**
   * The column, from 0 at the left.
   */
  x: number;
  /**
   * The row, from 0 at the top.
   */
  y: number;
  /**
   * The gate is on this side of the cell, and lets the Explorer out but not back in.
   */
  dir: "n" | "e" | "s" | "w";
}
export interface Spot {
  /**
   * The column, from 0 at the left.
   */
  x: number;
  /**
   * The row, from 0 at the top.
   */
  y: number;
}
export interface Plan {
  chambers: Chamber[];
  corridors: InkedCorridor[];
  door: Spot;
  pawn: Spot | null;
  crosses: Spot[];
}
export interface Chamber {
  /**
   * The column, from 0 at the left.
   */
  x: number;
  /**
   * The row, from 0 at the top.
   */
  y: number;
  landmark: Landmark;
}
export interface InkedCorridor {
  path: [number, number][];
  middle: Spot;
  trap: boolean;
}
export interface Journey {
  steps: number;
  fewestSteps: number;
  secrets: Secrets | null;
}
/**
 * What the map left out.
 */
export interface Secrets {
  lanterns: Spot[];
  rockfalls: Spot[];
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
 * The Explorer's step: by the compass, or from the way that they face, as the game has it.
 */
export interface Walk {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "maze:move";
  dir: "n" | "e" | "s" | "w" | "f" | "r" | "b" | "l" | "forward" | "right" | "back" | "left";
}
/**
 * The Navigator's pencil, which changes nothing but their own map. `x` and `y` are as on that map.
 */
export interface Mark {
  /**
   * Picked by the client. A repeated id gets the first reply again, and has no second effect.
   */
  id?: string | null;
  /**
   * The `play.step` that the player was looking at. If the game has moved on, the action is refused.
   */
  step?: string | null;
  type: "maze:mark";
  mark: "pawn" | "cross";
  x: number;
  y: number;
  /**
   * False rubs it out.
   */
  on?: boolean;
}
