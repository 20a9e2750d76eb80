// The small pictures that share one texture: the faces of keyboards, cupboards, signs and so on.
import { noise } from "./parts.ts";
import { blot, circle, type Drawing, drawing, line, rect, repeat, text } from "./svg.ts";

const BOLD = { bold: true };
const PAPERS = ["#fbfaf4", "#fdf0a6", "#fbfaf4", "#cfe8f6", "#fbd5dc", "#fbfaf4"];

function keys(left: number, top: number, columns: number, rows: number): string {
  return repeat(columns * rows, (key) =>
    rect(left + (key % columns) * 11, top + Math.floor(key / columns) * 11, 9, 9, "#565a63", 1.5),
  );
}

function notice(index: number): string {
  const [x, y] = [142 + (index % 3) * 62, 40 + Math.floor(index / 3) * 70];
  const lines = repeat(6, (row) =>
    rect(x + 6, y + 18 + row * 6.5, 22 + 16 * noise(index, row), 1.6, "#7d828b"),
  );
  return `<g transform="rotate(${noise(index) * 8 - 4} ${x + 25} ${y})">${rect(x, y, 50, 62, PAPERS[index] ?? "white")}${rect(x + 6, y + 8, 30, 4, "#30343b")}${lines}${circle(x + 25, y + 3, 2, "#d63c35")}</g>`;
}

function rackUnit(unit: number): string {
  const y = 6 + unit * 20;
  const lamp = (port: number) =>
    noise(unit, port) > 0.75 ? "#ffb63d" : noise(port, unit) > 0.3 ? "#4dff88" : "#1b3a26";
  const ports = repeat(
    9,
    (port) => rect(10 + port * 9, y + 8, 6, 6, "#0b0c0e") + rect(11 + port * 9, y + 4, 3, 2, lamp(port)),
  );
  const cables = repeat(4, (cable) =>
    line(`M${13 + cable * 18} ${y + 12}q6 22 18 20`, cable % 2 ? "#3b7bd8" : "#d8b53b", 1.8),
  );
  return (
    rect(4, y, 92, 18, unit % 3 ? "#33373e" : "#4b5058") + ports + (unit % 4 === 2 && unit > 5 ? cables : "")
  );
}

function locker(index: number): string {
  const x = 8 + index * 24;
  return (
    rect(x, 48, 22.5, 92, index % 3 ? "#3f8894" : "#e2b23c") +
    repeat(3, (slot) => rect(x + 5, 55 + slot * 4, 12, 1.4, "#0005")) +
    rect(x + 17, 90, 2, 8, "#eee")
  );
}

export const PRINTS: Record<string, Drawing> = {
  plain: drawing(24, 24, "white"),
  keyboard: drawing(
    256,
    80,
    "#222428",
    keys(5, 4, 15, 1),
    keys(5, 19, 15, 4),
    keys(5, 63, 3, 1),
    rect(38, 63, 75, 9, "#565a63", 1.5),
    keys(115, 63, 5, 1),
    keys(173, 19, 3, 2),
    keys(184, 52, 1, 1),
    keys(173, 63, 3, 1),
    keys(209, 19, 4, 5),
  ),
  tower: drawing(
    40,
    120,
    "#25272b",
    rect(5, 8, 7, 52, "#383b42"),
    circle(27, 14, 4, "#8d939c"),
    circle(27, 14, 1.8, "#7fd8ff"),
    repeat(2, (port) => rect(23, 30 + port * 9, 9, 4, "#08090a")),
    repeat(9, (slot) => rect(5, 70 + slot * 5, 30, 2, "#111214")),
  ),
  radiator: drawing(
    160,
    32,
    "#f4f3ee",
    repeat(26, (fin) => rect(3.5 + fin * 6, 2, 2, 28, "#c9c9c4")),
  ),
  vent: drawing(
    64,
    64,
    "#e8e8e5",
    repeat(4, (ring) =>
      line(
        `M${6 + ring * 7} ${6 + ring * 7}H${58 - ring * 7}V${58 - ring * 7}H${6 + ring * 7}z`,
        "#8f9295",
        2.5,
      ),
    ),
  ),
  socket: drawing(
    42,
    24,
    "#fdfdfb",
    line("M0 0H42V24H0z", "#b9b9b4", 2),
    repeat(2, (side) => blot(`M${11 + side * 18} 6h2v5h-2zm-5 9h4v2h-4zm8 0h4v2h-4z`, "#333")),
  ),
  exit: drawing(
    120,
    48,
    "#13994f",
    text("Allanfa", 46, 21, 18, "white", BOLD),
    text("Exit", 46, 40, 18, "white", BOLD),
    line("M100 10v28m-10-10 10 10 10-10", "white", 4),
  ),
  door: drawing(
    128,
    280,
    ["#d2a56c", "#c6965c"],
    repeat(26, (grain) =>
      line(`M${grain * 5 + noise(grain) * 3} 0q${noise(grain, 1) * 8 - 4} 140 0 280`, "#8a5a2422", 1),
    ),
    rect(24, 28, 32, 104, "#8d6538"),
    rect(27, 31, 26, 98, "#dcecee"),
    blot("M27 80l26-26v16l-26 26z", "#fff"),
    rect(68, 56, 46, 20, "#23414d", 2),
    text("CA02", 91, 71, 13, "white", BOLD),
    circle(91, 94, 7, "#2160b0"),
    rect(0, 252, 128, 28, "#c3c8cd"),
  ),
  corridor: drawing(320, 144, ["#fffdf2", "#f6edd2"], repeat(13, locker), rect(0, 140, 320, 4, "#454c57")),
  drawers: drawing(
    48,
    72,
    "#8f9499",
    repeat(
      3,
      (drawer) => rect(1, 1 + drawer * 24, 46, 22.5, "#dcdee0") + rect(15, 6 + drawer * 24, 18, 2, "#6c727a"),
    ),
  ),
  cupboard: drawing(
    100,
    78,
    "#50565e",
    repeat(
      2,
      (side) => rect(0.6 + side * 50, 1, 48.8, 76, "#5b9ba5") + rect(43 + side * 12, 8, 2, 16, "#e8ebee"),
    ),
  ),
  printer: drawing(
    84,
    45,
    "#eeeeea",
    line("M0 16H84M0 31H84", "#8f9499", 1),
    rect(30, 20, 24, 3, "#555b64"),
    rect(30, 35, 24, 3, "#555b64"),
    circle(8, 8, 2, "#3bbf6b"),
  ),
  rack: drawing(100, 310, "#15161a", repeat(15, rackUnit)),
  keypad: drawing(
    66,
    84,
    "#555b64",
    repeat(12, (key) => {
      const [x, y] = [2 + (key % 3) * 21.5, 2 + Math.floor(key / 3) * 20.5];
      return (
        rect(x, y, 19, 18, "#d9dde1", 3) + text("123456789*0#".charAt(key), x + 9.5, y + 14, 13, "#222", BOLD)
      );
    }),
  ),
  clock: drawing(
    96,
    96,
    "#26282d",
    circle(48, 48, 43, "#fbfaf4"),
    repeat(12, (hour) => `<g transform="rotate(${hour * 30} 48 48)">${rect(47, 9, 2, 7, "#222")}</g>`),
    line("M30 37 48 48 75 32", "#222", 3),
    line("M48 48 40 80", "#d63c35", 1.2),
  ),
  banner: drawing(
    800,
    50,
    "#1f3d49",
    text("Cyfrifiadureg", 190, 35, 30, "#ffd166", BOLD),
    text("</>", 385, 35, 28, "#7fe0d2", { face: "mono", bold: true }),
    text("Computer Science", 600, 35, 30, "white", BOLD),
  ),
  noticeboard: drawing(
    464,
    180,
    "#2f4f86",
    text("Ein gwaith  ·  Our work", 232, 26, 16, "#ffd166", BOLD),
    repeat(6, notice),
  ),
  ...Object.fromEntries(
    Array.from({ length: 33 }, (_, index) => [
      `label${index + 1}`,
      drawing(44, 16, "#f6f4ea", text(index < 32 ? `PC ${index + 1}` : "Staff", 22, 12.5, 12, "#111", BOLD)),
    ]),
  ),
};
