// The benches, chairs and computers.
import { BoxGeometry, Color } from "three";
import { noise, type Pen, smoothNoise, type Triple } from "./parts.ts";
import { BENCHES, HALF_LENGTH, PCS_PER_BENCH } from "./plan.ts";

const FLAT = -Math.PI / 2;
const BLACK = "#3b3e46";
const FRAME = "#7f868f";
const BEECH = new Color("#d9b98a");
const BOOKS = ["#c8473d", "#e2b23c", "#3f9463", "#7a57a8"];

export function collider(pen: Pen, name: string, size: Triple): void {
  pen.child(`col_${name}`).shape(new BoxGeometry(...size), [0, size[1] / 2, 0], "white");
}

export function worktop(pen: Pen, width: number, depth: number, top: number): void {
  pen.box([width, 0.028, depth], [0, top - 0.017, 0], "#b8935f");
  pen.at([0, top, 0], 0, FLAT).surface({
    width,
    height: depth,
    sheet: "desks",
    pixelsPerMetre: 150,
    lightSamplesPerMetre: 26,
    paint: (across, down, colour) =>
      colour.copy(BEECH).multiplyScalar(0.9 + 0.16 * smoothNoise(across * 1.7, down * 55)),
  });
}

function desk(pen: Pen, width: number, legs: number): void {
  const { depth, top } = BENCHES;
  worktop(pen, width, depth, top);
  pen.box([width - 0.1, 0.32, 0.018], [0, top - 0.22, 0.06 - depth / 2], "#aeb4ba");
  for (let leg = 0; leg < legs; leg++) {
    const x = (leg / (legs - 1) - 0.5) * (width - 0.1);
    for (const z of [-1, 1])
      pen.box([0.04, top - 0.04, 0.04], [x, top / 2 - 0.02, z * (depth / 2 - 0.05)], FRAME);
    pen.box([0.036, 0.04, depth - 0.12], [x, top - 0.055, 0], FRAME);
  }
}

function chair(pen: Pen, seed: number, colour: string): void {
  for (let leg = 0; leg < 5; leg++) {
    const spoke = pen.at([0, 0, 0], seed + (leg * Math.PI * 2) / 5);
    spoke.at([0, 0.09, 0.14], 0, Math.PI / 2 + 0.14).tube(0.016, 0.026, 0.28, [0, 0, 0], BLACK, 4);
    spoke.tube(0.016, 0.03, 0.07, [0, 0.035, 0.265], BLACK, 4);
  }
  pen.tube(0.02, 0.028, 0.34, [0, 0.26, 0], "#5b6068");
  pen.at([0, 0.455, 0], 0, FLAT).cushion([0.45, 0.44, 0.07], 0.1, [0, 0, 0], colour);
  pen.box([0.06, 0.02, 0.26], [0, 0.41, 0.13], BLACK);
  const back = pen.at([0, 0.4, 0.25], 0, 0.11);
  back.box([0.06, 0.4, 0.02], [0, 0.2, 0.012], BLACK);
  back.cushion([0.4, 0.32, 0.055], 0.1, [0, 0.36, -0.02], colour);
}

function computer(pen: Pen, name: string, seed: number, label: string): void {
  const station = pen.empty(name);
  const body = station.child(`${name}_body`);
  const turn = (noise(seed, 1) - 0.5) * 0.12;
  const monitor = (from: Pen) => from.at([-0.06, 0.3, -0.13], turn, -0.09);
  monitor(body).box([0.54, 0.335, 0.022], [0, -0.004, 0], BLACK);
  monitor(body).box([0.3, 0.2, 0.03], [0, -0.02, -0.025], BLACK);
  monitor(body).print(label, 0.05, 0.018, [-0.22, -0.16, 0.013]);
  monitor(station).at([0, 0.004, 0.014]).screen(0.512, 0.288, "login", 0.52);
  body.box([0.05, 0.26, 0.02], [-0.06, 0.14, -0.185], "#9298a0");
  body.box([0.22, 0.012, 0.16], [-0.06, 0.006, -0.16], BLACK);

  const keyboard = body.at([-0.08, 0.014, 0.16 + noise(seed, 2) * 0.05], (noise(seed, 3) - 0.5) * 0.16, 0.06);
  keyboard.box([0.43, 0.016, 0.14], [0, 0, 0], BLACK);
  keyboard.at([0, 0.011, 0], 0, FLAT).print("keyboard", 0.42, 0.132, [0, 0, 0]);
  body
    .at([0.24, 0, 0.14 + noise(seed, 4) * 0.1], noise(seed, 5) * 0.5)
    .dome([0.062, 0.07, 0.11], [0, 0, 0], BLACK);
  body.box([0.095, 0.29, 0.28], [0.285, 0.145, -0.18], BLACK);
  body.print("tower", 0.095, 0.29, [0.285, 0.145, -0.037]);
}

function bench(room: Pen, index: number): void {
  const { width, depth, top } = BENCHES;
  const furniture = room.child(`bench_${index + 1}`);
  desk(furniture, width, 3);
  collider(room, `bench_${index + 1}`, [width, 1.2, depth]);
  for (let place = 0; place < PCS_PER_BENCH; place++) {
    const number = index * PCS_PER_BENCH + place + 1;
    const x = ((place + 0.5) / PCS_PER_BENCH - 0.5) * width;
    computer(room.at([x, top, 0]), `pc_${String(number).padStart(2, "0")}`, number, `label${number}`);
    const seat = furniture.at([x - 0.05, 0, 0.42 + noise(number, 6) * 0.14], (noise(number, 7) - 0.5) * 0.7);
    chair(seat, number, "#3566b0");
    if (noise(number, 8) > 0.78) {
      const book = furniture.at([x - 0.36, top + 0.005, 0.02], noise(number, 9) * 0.4);
      book.box([0.15, 0.01, 0.21], [0, 0, 0], BOOKS[number % BOOKS.length] ?? BLACK);
    }
  }
}

function teachersDesk(room: Pen): void {
  const { depth, top } = BENCHES;
  const place = room.at([3.3, 0, 0.1 + depth / 2 - HALF_LENGTH]);
  const furniture = place.child("teacher_desk");
  desk(furniture, 1.7, 2);
  collider(place, "teacher_desk", [1.7, 1.2, depth]);
  furniture.box([0.42, 0.62, 0.56], [0.55, 0.33, 0.03], "#d8dadc");
  furniture.print("drawers", 0.42, 0.62, [0.55, 0.33, 0.314]);
  chair(furniture.at([0.1, 0, 0.78], 0.7), 1, "#a63a3a");
  for (const [level, colour] of [...BOOKS, ...BOOKS].entries()) {
    furniture
      .at([0.58, top + 0.008 + level * 0.015, -0.05], noise(level) * 0.3)
      .box([0.21, 0.013, 0.29], [0, 0, 0], colour);
  }
  furniture.tube(0.042, 0.038, 0.095, [0.28, top + 0.048, 0.12], "#f2efe6", 10);
  furniture.dome([0.08, 0.002, 0.08], [0.28, top + 0.085, 0.12], "#4a2f1e");
  computer(place.at([-0.3, top, 0]), "teacher_pc", 33, "label33");
}

export function buildDesks(room: Pen): void {
  const places = BENCHES.rows.flatMap((z) => BENCHES.columns.map((x): Triple => [x, 0, z]));
  for (const [index, place] of places.entries()) bench(room.at(place), index);
  teachersDesk(room);
}
