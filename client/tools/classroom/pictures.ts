// The pictures that have a texture each: posters, idle screens and the view from the windows.
import { noise, smoothNoise } from "./parts.ts";
import { blot, circle, type Drawing, drawing, line, rect, repeat, text } from "./svg.ts";

const BOLD = { bold: true };
const CODE = { face: "mono", bold: true } as const;
const MARKER = { face: "hand", left: true } as const;
const [NAVY, TEAL, GOLD, RED, CREAM] = ["#1d3049", "#23848f", "#ffcd57", "#d8483f", "#faf6ea"];

/** A picture over its words, which are in Welsh and then English, as on any school wall in Wales. */
function poster(
  ground: string,
  ink: string,
  [welsh, english]: [string, string],
  ...shapes: string[]
): Drawing {
  const size = Math.min(30, 440 / Math.max(welsh.length, english.length));
  return drawing(
    280,
    396,
    CREAM,
    rect(7, 7, 266, 382, ground),
    ...shapes,
    text(welsh, 140, 322, size, ink, BOLD),
    text(english, 140, 358, size, ink),
  );
}

function hills(base: number, height: number, seed: number, fill: string): string {
  const y = (step: number) =>
    base - height * (smoothNoise(step / 14, seed) + 0.25 * smoothNoise(step / 4, seed + 1));
  return blot(`M0 384${repeat(129, (step) => `L${step * 8} ${y(step)}`)}V384z`, fill);
}

function terrace(y: number): string {
  return repeat(70, (house) => {
    if (noise(house >> 3, y) < 0.3) return "";
    const [x, top] = [house * 15, y + Math.sin(house / 7 + y) * 4];
    const wall = ["#e9e2d2", "#b9aa98", "#d9c9b4", "#cfd8dc"][Math.floor(noise(house, y) * 4)] ?? "";
    return (
      rect(x, top, 15, 9, wall) +
      rect(x, top - 4, 15, 4.5, "#6a7482") +
      rect(x + 3, top + 2, 3, 3, "#66788a") +
      rect(x + 10, top + 3, 2.5, 6, "#7d5a52")
    );
  });
}

const WAYS = [
  ["Parod", "Ready", TEAL],
  ["Parchus", "Respectful", RED],
  ["Diogel", "Safe", "#3f9463"],
] as const;

export const PICTURES: Record<string, Drawing> = {
  login: drawing(
    256,
    144,
    ["#123a6b", "#2a86b0"],
    blot("M0 112q70-44 140-10t116-14v56H0z", "#ffffff1c"),
    blot("M0 132q90-40 170-12t86-2v26H0z", "#ffffff1c"),
    circle(128, 48, 19, "#ffffff55"),
    circle(128, 43, 7, "white"),
    blot("M115 61a13 10 0 0 1 26 0q-13 10-26 0", "white"),
    rect(92, 78, 72, 10, "#ffffffd0", 2),
    rect(92, 92, 72, 10, "#ffffffd0", 2),
  ),
  standby: drawing(
    384,
    216,
    ["#101d33", "#17485c"],
    text("CA02", 192, 112, 60, "white", BOLD),
    text("Croeso  ·  Welcome", 192, 152, 19, "#7fe0d2"),
  ),
  whiteboard: drawing(
    640,
    320,
    ["#f4f6f6", "#e3e8e9"],
    text("Algorithms", 36, 58, 46, "#1c3f94", MARKER),
    line("M36 68q90 6 176-2", "#1c3f94", 2.5),
    ...["1. Break it down", "2. Spot the pattern", "3. Plan the steps", "4. Test it!"].map((step, row) =>
      text(step, 44, 120 + row * 44, 33, "#22262c", MARKER),
    ),
    line(
      "M430 40h90q22 18 0 36h-90q-22-18 0-36M475 76v30l62 36-62 36-62-36 62-36M475 178v40h-52v44h104v-44h-52M537 142h50V58h-52",
      "#22262c",
      2.2,
    ),
    text("start", 450, 67, 27, "#1d7a45", MARKER),
    text("works?", 444, 150, 27, RED, MARKER),
    text("tea", 458, 249, 27, "#1d7a45", MARKER),
  ),
  valley: drawing(
    1024,
    384,
    ["#79b4ea", "#c3e0f6", "#f4f9fb", "#f4f9fb"],
    repeat(
      46,
      (puff) =>
        `<ellipse cx="${noise(puff >> 2) * 1024 + noise(puff, 1) * 60}" cy="${60 + noise(puff >> 2, 2) * 90 + noise(puff, 3) * 10}" rx="${18 + noise(puff, 4) * 20}" ry="8" fill="#ffffffb0"/>`,
    ),
    hills(214, 52, 3, "#a5c2bd"),
    hills(232, 44, 11, "#93b986"),
    hills(250, 26, 23, "#a9c982"),
    terrace(228),
    terrace(246),
    rect(0, 268, 1024, 116, "#9cc46e"),
    repeat(150, (tree) =>
      circle(
        noise(tree, 5) * 1024,
        264 + noise(tree, 6) * 10,
        5 + noise(tree, 7) * 8,
        tree % 3 ? "#5f9455" : "#77a95f",
      ),
    ),
  ),
  poster_front_01: poster(
    NAVY,
    GOLD,
    ["Helo, byd!", "Hello, world!"],
    rect(34, 60, 212, 190, "#0d1726", 10),
    repeat(3, (dot) => circle(52 + dot * 16, 78, 5, [RED, GOLD, TEAL][dot] ?? "")),
    text(">_", 130, 200, 100, "#7fe0d2", CODE),
  ),
  poster_side_01: poster(
    GOLD,
    NAVY,
    ["Dal ati i ddadfygio", "Keep on debugging"],
    line(
      "M70 110l40 30M60 170h44M72 236l38-30M210 110l-40 30M220 170h-44M208 236l-38-30M116 56l14 28M164 56l-14 28",
      NAVY,
      8,
    ),
    circle(140, 104, 28, NAVY),
    rect(90, 108, 100, 136, RED, 50),
    line("M140 110V242", NAVY, 4),
    repeat(4, (spot) => circle(116 + (spot % 2) * 48, 154 + (spot >> 1) * 44, 9, NAVY)),
  ),
  poster_side_02: poster(
    TEAL,
    "white",
    ["Cadwa dy waith", "Save your work"],
    blot("M56 66h146l24 24v150H56z", NAVY),
    rect(92, 66, 96, 60, "#d5dbe0"),
    rect(156, 76, 18, 40, NAVY),
    rect(78, 152, 126, 88, CREAM),
    repeat(3, (row) => rect(92, 172 + row * 20, 98, 3, TEAL)),
  ),
  poster_back_01: poster(
    "#5a3f8f",
    "white",
    ["Meddylia cyn clicio", "Think before you click"],
    circle(128, 120, 66, "#ffffff22"),
    circle(128, 120, 40, "#ffffff33"),
    blot("M122 108v132l32-28 22 50 24-11-22-49h42z", GOLD),
  ),
  poster_back_02: poster(
    NAVY,
    "white",
    ["Dim ond 0 ac 1", "It is all 0s and 1s"],
    repeat(42, (bit) =>
      text(
        noise(bit, 3) > 0.5 ? "1" : "0",
        44 + (bit % 7) * 32,
        68 + Math.floor(bit / 7) * 38,
        32,
        noise(bit, 8) > 0.7 ? GOLD : "#3f9fb0",
        CODE,
      ),
    ),
  ),
  poster_back_03: poster(
    RED,
    "white",
    ["Cloia dy sgrin", "Lock your screen"],
    line("M102 140v-32a38 38 0 0 1 76 0v32", CREAM, 18),
    rect(74, 136, 132, 110, GOLD, 14),
    circle(140, 180, 14, NAVY),
    rect(134, 184, 12, 36, NAVY, 4),
  ),
  poster_door_01: poster(
    "white",
    NAVY,
    ["Dim bwyd na diod", "No food or drink"],
    blot("M104 112h72l-10 104h-52z", NAVY),
    line("M144 112l8-30 22-6", NAVY, 6),
    line("M140 54a98 98 0 1 0 .1 0M72 84l136 136", RED, 17),
  ),
  poster_door_02: poster(
    "#13884a",
    "white",
    ["Man ymgynnull: yr iard", "Assembly point: the yard"],
    repeat(
      4,
      (corner) =>
        `<g transform="rotate(${corner * 90} 140 156)">${line("M54 70l40 40m0-28v28h-28", "white", 10)}</g>`,
    ),
    circle(140, 132, 14, "white"),
    rect(122, 150, 36, 46, "white", 10),
  ),
  aberdare_way_poster: drawing(
    280,
    396,
    CREAM,
    rect(0, 0, 280, 100, NAVY),
    text("Ffordd Aberdâr", 140, 44, 27, GOLD, BOLD),
    text("The Aberdare Way", 140, 78, 24, "white"),
    ...WAYS.map(
      ([welsh, english, colour], row) =>
        rect(20, 116 + row * 90, 240, 78, colour, 12) +
        text(welsh, 140, 151 + row * 90, 28, "white", BOLD) +
        text(english, 140, 180 + row * 90, 22, "white"),
    ),
  ),
};
