// The floor, walls, ceiling, windows and door.
import { BoxGeometry, Color, CylinderGeometry } from "three";
import { noise, type Patch, type Pen, smoothNoise } from "./parts.ts";
import {
  CEILING_TILE,
  DOOR,
  HALF_LENGTH,
  HALF_WIDTH,
  HEIGHT,
  LAMPS,
  WALL_THICKNESS,
  WINDOWS,
} from "./plan.ts";

const QUARTER = Math.PI / 2;
const [WIDTH, LENGTH] = [HALF_WIDTH * 2, HALF_LENGTH * 2];
const TRIM = "#f4f3ee";
const SKIRTING = "#454c57";
const STEEL = "#c3c8cd";
const CARPETS = [new Color("#66748a"), new Color("#5f6d83"), new Color("#4c8794")] as const;
const CARPET_TILE = 0.5;

/** A pen at the foot of each wall's middle, facing into the room. */
export function walls(room: Pen): Record<"front" | "back" | "left" | "right", Pen> {
  return {
    front: room.at([0, 0, -HALF_LENGTH]),
    back: room.at([0, 0, HALF_LENGTH], Math.PI),
    left: room.at([-HALF_WIDTH, 0, 0], QUARTER),
    right: room.at([HALF_WIDTH, 0, 0], -QUARTER),
  };
}

function carpet(across: number, down: number, colour: Color): void {
  const [i, j] = [Math.floor(across / CARPET_TILE), Math.floor(down / CARPET_TILE)];
  const turned = (i + j) % 2;
  const pile = turned ? smoothNoise(across * 45, down * 7) : smoothNoise(across * 7, down * 45);
  colour.copy(noise(i, j) > 0.93 ? CARPETS[2] : turned ? CARPETS[0] : CARPETS[1]);
  colour.multiplyScalar(0.86 + 0.22 * pile + 0.06 * noise(j, i));
}

function ceilingTiles(across: number, down: number, colour: Color): void {
  const [x, z] = [(across - HALF_WIDTH) / CEILING_TILE + 0.5, (down - HALF_LENGTH) / CEILING_TILE];
  const fromBar = Math.min(Math.abs(x - Math.round(x)), Math.abs(z - Math.round(z))) * CEILING_TILE;
  const bar = Math.max(0, 1 - fromBar / 0.02);
  colour
    .setRGB(0.9, 0.9, 0.88)
    .multiplyScalar(0.96 + 0.04 * noise(Math.floor(x), Math.floor(z)) - 0.36 * bar);
}

function wall(pen: Pen, width: number, paint: string, holes: Patch[] = []): void {
  const patches: Patch[] = [];
  let done = 0;
  const solid = (until: number) => {
    patches.push([done, 0, until - done, HEIGHT]);
    pen.box([until - done, 0.1, 0.02], [(done + until - width) / 2, 0.05, 0.01], SKIRTING);
  };
  for (const [left, top, across, down] of holes) {
    solid(left);
    patches.push([left, 0, across, top]);
    const below = HEIGHT - top - down;
    if (below > 0.01) {
      patches.push([left, top + down, across, below]);
      pen.box([across, 0.1, 0.02], [left + (across - width) / 2, 0.05, 0.01], SKIRTING);
    }
    done = left + across;
  }
  solid(width);
  const shade = new Color(paint);
  pen.at([0, HEIGHT / 2, 0]).surface({
    width,
    height: HEIGHT,
    patches,
    sheet: "walls",
    pixelsPerMetre: 56,
    lightSamplesPerMetre: 12,
    paint: (_across, _down, colour) => colour.copy(shade),
  });
}

function windowBay(pen: Pen, blindDrop: number): void {
  const { width, sill, top } = WINDOWS;
  const [height, middle, deep] = [top - sill, (top + sill) / 2, -WALL_THICKNESS];
  pen.box([width + 0.12, 0.035, 0.27], [0, sill - 0.012, -0.075], TRIM);
  pen.at([0, top, deep / 2], 0, QUARTER).quad(width, WALL_THICKNESS, [0, 0, 0], TRIM);
  for (const side of [-1, 1]) {
    pen
      .at([(side * width) / 2, middle, deep / 2], -side * QUARTER)
      .quad(WALL_THICKNESS, height, [0, 0, 0], TRIM);
  }
  for (const bar of [-0.49, -1 / 6, 1 / 6, 0.49])
    pen.box([0.06, height, 0.05], [bar * width, middle, deep], TRIM);
  for (const y of [sill + 0.03, sill + 0.92, top - 0.03]) pen.box([width, 0.055, 0.04], [0, y, deep], TRIM);
  pen.box([width - 0.04, 0.06, 0.06], [0, top - 0.03, -0.05], TRIM);
  pen.quad(width - 0.06, blindDrop, [0, top - blindDrop / 2, -0.05], "#c5dbdc", { glows: true });
  pen.box([width - 0.06, 0.025, 0.02], [0, top - blindDrop, -0.05], STEEL);
  pen.box([1.5, 0.55, 0.07], [0, 0.48, 0.065], TRIM);
  pen.print("radiator", 1.5, 0.55, [0, 0.48, 0.104]);
}

function door(pen: Pen, doorway: Pen): void {
  const { width, height } = DOOR;
  for (const side of [-1, 1]) {
    pen.box([0.07, height, 0.24], [side * (width / 2 + 0.025), height / 2, -0.095], SKIRTING);
  }
  pen.box([width + 0.12, 0.07, 0.24], [0, height + 0.025, -0.095], SKIRTING);
  pen.box([0.44, 0.19, 0.05], [0, height + 0.24, 0.025], TRIM);
  pen.print("exit", 0.4, 0.16, [0, height + 0.24, 0.054], true);

  const whole = doorway.at([0, 0, -0.04]).empty("door_main", { extras: { open_angle_deg: 95 } });
  const leaf = whole.child("door_leaf");
  leaf.box([width - 0.02, height - 0.02, 0.045], [0, height / 2, 0], "#c99b62");
  leaf.print("door", width - 0.02, height - 0.02, [0, height / 2, 0.026]);
  const handle = whole.child("door_handle").at([-width / 2 + 0.09, 1.02, 0.03]);
  handle.box([0.05, 0.17, 0.01], [0, -0.02, 0], STEEL);
  handle.box([0.02, 0.02, 0.05], [0, 0.02, 0.025], STEEL);
  handle.box([0.14, 0.022, 0.02], [0.06, 0.02, 0.055], STEEL);
}

/** What shows through the open door. */
function corridor(pen: Pen): void {
  const glows = { glows: true };
  pen.print("corridor", 6, HEIGHT, [0, HEIGHT / 2, -2.2], true);
  pen.at([0, 0, -1.1], 0, -QUARTER).quad(6, 2.2, [0, 0, 0], "#cdbf9f", glows);
  pen.at([0, HEIGHT, -1.11], 0, QUARTER).quad(6, 2.2, [0, 0, 0], TRIM, glows);
  for (const side of [-1, 1]) {
    pen.at([side * 3, HEIGHT / 2, -1.11], -side * QUARTER).quad(2.2, HEIGHT, [0, 0, 0], "#fff6dc", glows);
  }
}

function ceiling(pen: Pen): void {
  pen.child("ceiling_tiles").at([0, HEIGHT, 0], 0, QUARTER).surface({
    width: WIDTH,
    height: LENGTH,
    sheet: "ceiling",
    pixelsPerMetre: 78,
    lightSamplesPerMetre: 5,
    paint: ceilingTiles,
  });
  const lamps = pen.child("ceiling_lights");
  for (const { x, z } of LAMPS) {
    const lamp = lamps.at([x, HEIGHT, z], 0, QUARTER);
    lamp.box([0.62, 0.62, 0.03], [0, 0, 0], "#d9dadb");
    lamp.quad(0.56, 0.56, [0, 0, 0.02], "#fffefa", { glows: true });
  }
  for (const z of [-3.9, 0.9, 3.3]) {
    for (const x of [-1.8, 1.8])
      lamps.at([x, HEIGHT - 0.006, z], 0, QUARTER).print("vent", 0.56, 0.56, [0, 0, 0]);
  }
}

export function buildShell(room: Pen): void {
  room.child("Floor").at([0, 0, 0], 0, -QUARTER).surface({
    width: WIDTH,
    height: LENGTH,
    sheet: "floor",
    pixelsPerMetre: 78,
    lightSamplesPerMetre: 13,
    paint: carpet,
  });
  ceiling(room.child("Ceiling"));

  const { front, back, left, right } = walls(room.child("Walls"));
  const { centres, width, sill, top } = WINDOWS;
  const bays = centres.map((z) => -z).reverse();
  wall(front, WIDTH, "#3f8894");
  wall(back, WIDTH, "#ebe6d8");
  wall(
    left,
    LENGTH,
    "#ebe6d8",
    bays.map((x) => [HALF_LENGTH + x - width / 2, HEIGHT - top, width, top - sill]),
  );
  wall(right, LENGTH, "#ebe6d8", [
    [HALF_LENGTH + DOOR.centre - DOOR.width / 2, HEIGHT - DOOR.height, DOOR.width, DOOR.height],
  ]);
  for (const [index, x] of bays.entries()) windowBay(left.at([x, 0, 0]), 0.22 + 0.17 * ((index * 2) % 3));
  right.box([10.2, 0.12, 0.045], [-1.4, 0.9, 0.022], TRIM);
  for (let x = -5.8; x < 3.5; x += 1.5) right.print("socket", 0.15, 0.085, [x, 0.9, 0.049]);

  const doorway = walls(room).right.at([DOOR.centre, 0, 0]);
  const frame = doorway.child("door_frame");
  door(frame, doorway);
  corridor(doorway.child("corridor"));
  valley(room.child("outside", { picture: "valley" }));

  for (const [name, pen] of Object.entries(walls(room))) {
    const length = name === "front" || name === "back" ? WIDTH : LENGTH;
    pen.child(`col_wall_${name}`).shape(new BoxGeometry(length, HEIGHT, 0.4), [0, HEIGHT / 2, -0.1], "white");
  }
}

/** The view from the windows: half a drum, so that no angle sees past its end. */
function valley(pen: Pen): void {
  const drum = new CylinderGeometry(16, 16, 14, 16, 1, true, 0, Math.PI).scale(-1, 1, 1);
  pen.shape(drum, [-HALF_WIDTH - WALL_THICKNESS, 3.4, 0], "white", { glows: true });
}
