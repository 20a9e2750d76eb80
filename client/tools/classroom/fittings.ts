// What hangs on the walls, and stands along them.
import { CircleGeometry, SphereGeometry } from "three";
import { collider, worktop } from "./desks.ts";
import { noise, type Pen } from "./parts.ts";
import { DOOR } from "./plan.ts";
import { walls } from "./shell.ts";

const BLACK = "#26282d";
const STEEL = "#c3c8cd";
const WHITE = "#eeeeea";
const SPINES = ["#b8413a", "#2f5fa8", "#e0b13e", "#3f9463", "#efe9dc", "#6f4f9e", "#30343b"];

function poster(wall: Pen, name: string, x: number, y = 1.68, height = 0.84, out = 0.006): void {
  wall.child(name, { picture: name }).quad(height / Math.SQRT2, height, [x, y, out], "white");
}

function display(pen: Pen, name: string, width: number): void {
  const height = (width * 9) / 16;
  const station = pen.empty(name);
  const body = station.child(`${name}_body`);
  body.box([width + 0.05, height + 0.05, 0.045], [0, 0, 0.075], BLACK);
  body.box([0.5, 0.4, 0.06], [0, 0, 0.03], BLACK);
  station.at([0, 0, 0.102]).screen(width, height, "standby", width * 0.85);
}

function whiteboard(pen: Pen): void {
  const station = pen.empty("prop_whiteboard");
  const body = station.child("prop_whiteboard_body");
  body.box([2.46, 1.26, 0.025], [0, 0, 0.012], STEEL);
  body.box([1.2, 0.015, 0.07], [0, -0.635, 0.05], STEEL);
  for (const [index, colour] of SPINES.slice(0, 4).entries()) {
    body.box([0.12, 0.018, 0.018], [index * 0.17 - 0.4, -0.618, 0.06], colour);
  }
  station.at([0, 0, 0.03]).screen(2.4, 1.2, "whiteboard", 1.9);
}

function plant(pen: Pen, size: number): void {
  pen.tube(size * 0.2, size * 0.15, size * 0.32, [0, size * 0.16, 0], "#b9674a", 10);
  pen.dome([size * 0.39, 0.01, size * 0.39], [0, size * 0.3, 0], "#3b2a20");
  for (let leaf = 0; leaf < 13; leaf++) {
    const length = size * (0.6 + 0.4 * noise(leaf));
    const blade = new SphereGeometry(0.5, 4, 3).scale(size * 0.14, length, size * 0.02);
    pen
      .at([0, size * 0.28, 0], leaf * 2.4, 0.1 + leaf * 0.05)
      .shape(blade, [0, length / 2, 0], leaf % 2 ? "#3f8a4c" : "#58a257");
  }
}

function bookcase(pen: Pen): void {
  const wood = "#c9a571";
  pen.box([1.2, 1.8, 0.02], [0, 0.9, -0.15], wood);
  for (const x of [-0.6, 0.6]) pen.box([0.025, 1.82, 0.33], [x, 0.91, 0], wood);
  for (let shelf = 0; shelf < 5; shelf++) {
    const y = 0.08 + shelf * 0.43;
    pen.box([1.18, 0.025, 0.32], [0, y, 0], wood);
    for (let book = 0; shelf < 4 && book < 11 + ((shelf * 5) % 7); book++) {
      const tall = 0.24 + 0.09 * noise(Math.floor(book / 3), shelf);
      const colour = SPINES[Math.floor(noise(Math.floor(book / 3), shelf + 9) * SPINES.length)] ?? BLACK;
      pen.box(
        [0.056, tall, 0.22],
        [(book * 0.062 - 0.55) * (shelf % 2 ? -1 : 1), y + tall / 2, 0.02],
        colour,
      );
    }
  }
}

function printer(pen: Pen): void {
  const station = pen.empty("prop_printer");
  const body = station.child("prop_printer_body");
  body.box([0.56, 0.3, 0.44], [0, 0.15, 0], WHITE);
  body.print("printer", 0.56, 0.3, [0, 0.15, 0.224]);
  body.box([0.5, 0.08, 0.36], [0, 0.34, -0.03], BLACK);
  body.box([0.56, 0.07, 0.44], [0, 0.415, 0], WHITE);
  const panel = (from: Pen) => from.at([0.12, 0.43, 0.25], 0, -0.5);
  panel(body).box([0.26, 0.16, 0.02], [0, 0, 0], BLACK);
  panel(station).at([0, 0, 0.013]).screen(0.224, 0.126, "standby", 0.36);
}

function serverRack(pen: Pen): void {
  const station = pen.empty("prop_server");
  const body = station.child("prop_server_body");
  body.box([0.66, 1.9, 0.62], [0, 0.95, 0], BLACK);
  body.print("rack", 0.58, 1.78, [0, 0.96, 0.314], true);
  station.at([0, 1.45, 0.32]).screen(0.448, 0.252, "standby", 0.55);
  collider(pen, "server", [0.66, 1.9, 0.62]);
}

function doorKeypad(pen: Pen): void {
  const station = pen.empty("prop_door_keypad");
  const body = station.child("prop_door_keypad_body");
  body.box([0.24, 0.36, 0.04], [0, -0.09, 0.02], "#555b64");
  body.print("keypad", 0.15, 0.19, [0, -0.165, 0.043]);
  station.at([0, 0.005, 0.043]).screen(0.208, 0.117, "standby", 0.45);
}

function frontWall(wall: Pen): void {
  whiteboard(wall.at([-1.85, 1.52, 0]));
  display(wall.at([0.85, 1.56, 0]), "display_front", 1.9);
  poster(wall, "poster_front_01", -3.7);
  const fittings = wall.child("front_fittings");
  fittings.print("banner", 4.8, 0.3, [-0.65, 2.42, 0.006]);
  fittings.at([3.2, 2.1, 0.02], 0, Math.PI / 2).tube(0.19, 0.19, 0.04, [0, 0, 0], BLACK, 20);
  fittings.shape(new CircleGeometry(0.19, 20), [3.2, 2.1, 0.04], "white", { print: "clock" });
  fittings.tube(0.16, 0.12, 0.36, [2.15, 0.18, 0.3], "#4a515b", 12);
  fittings.dome([0.31, 0.002, 0.31], [2.15, 0.34, 0.3], "#17181b");
  plant(fittings.at([-3.75, 0, 0.55]), 1);
}

function backWall(wall: Pen): void {
  for (const index of [0, 1, 2]) poster(wall, `poster_back_0${index + 1}`, index * 0.95 - 0.55, 1.75);
  const fittings = wall.child("back_fittings");
  const run = fittings.at([0.2, 0, 0.28]);
  run.box([4, 0.78, 0.5], [0, 0.48, 0], "#dfe1e0");
  run.box([3.96, 0.1, 0.42], [0, 0.05, 0], "#454c57");
  for (const x of [-1.5, -0.5, 0.5, 1.5]) run.print("cupboard", 1, 0.78, [x, 0.48, 0.254]);
  worktop(run, 4.04, 0.55, 0.9);
  plant(run.at([1.75, 0.9, 0]), 0.45);
  for (const [index, colour] of SPINES.slice(0, 3).entries()) {
    run.box([0.3, 0.09, 0.38], [0.1 + index * 0.36, 0.945, 0], colour);
    run.box([0.22, 0.012, 0.3], [0.1 + index * 0.36, 0.995, 0], "#fbfbf7");
  }
  bookcase(fittings.at([-2.5, 0, 0.18]));
  collider(wall.at([-0.45, 0, 0.28]), "cupboards", [5.35, 1.2, 0.56]);
  printer(wall.at([-1.3, 0.9, 0.27]));
  serverRack(wall.at([3.2, 0, 0.34]));
}

function rightWall(wall: Pen): void {
  display(wall.at([-2.25, 1.72, 0]), "display_right", 1.5);
  poster(wall, "poster_side_01", -4.6);
  const fittings = wall.child("side_fittings");
  fittings.box([2.9, 1.16, 0.02], [1.3, 1.7, 0.01], STEEL);
  fittings.print("noticeboard", 2.84, 1.1, [1.3, 1.7, 0.024]);
  poster(wall, "aberdare_way_poster", 0.35, 1.68, 0.92, 0.03);
  poster(wall, "poster_side_02", 2.28, 1.68, 0.84, 0.03);
  poster(wall, "poster_door_01", 3.75);
  poster(wall, "poster_door_02", 6.15, 1.68, 0.6);
  doorKeypad(wall.at([DOOR.centre - 0.8, 1.45, 0]));
  fittings.tube(0.075, 0.075, 0.42, [6.15, 0.62, 0.09], "#c9302c", 10);
  fittings.dome([0.15, 0.14, 0.15], [6.15, 0.83, 0.09], "#c9302c");
  fittings.box([0.12, 0.06, 0.03], [6.17, 0.92, 0.09], BLACK);
}

export function buildFittings(room: Pen): void {
  const { front, back, left, right } = walls(room);
  frontWall(front);
  backWall(back);
  rightWall(right);
  display(left.at([4.95, 1.72, 0]), "display_left", 1.5);
}
