import { useTranslation } from "react-i18next";
import type { Landmark } from "./api";

/** Paths within 24 of the origin: those that are outlined, and those that are filled in. */
type Strokes = [outline: string, solid?: string];

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
const arch = (x: number, y: number) => `M${x - 3} ${y}v-6a3 3 0 0 1 6 0v6Z`;

const BODIES: Record<Landmark["kind"], Strokes> = {
  owl: [
    "M-14-17-15-24l9 3q6-2 12 0l9-3-1 7q3 7 0 14Q16 13 0 14-16 13-14-3q-3-7 0-14ZM-4 14v3M4 14v3",
    "M0-8l2.5 3L0 0l-2.5-5ZM-14-3Q-3 2-7 13-19 11-14-3ZM14-3Q3 2 7 13 19 11 14-3Z",
  ],
  key: ["M-2-2v25M-6 2H2"],
  ship: ["M-22 5h44l-8 9h-28Z"],
  mask: ["M-14-11h28V4Q14 20 0 23-14 20-14 4Z", "M-10-2q3.5-5 8 0-4.5 4-8 0ZM10-2Q6.5-7 2-2q4.5 4 8 0Z"],
  urn: ["M-9-21H9L6-16v4Q14-7 14 2T6 18l2 4H-8l2-4Q-14 11-14 2t8-14v-4Z"],
  tower: ["M-10-8-12 22M10-8l2 30M-17 22h34"],
};

const PARTS: Record<string, Strokes> = {
  awake: [ring(-6.5, -12, 5.5) + ring(6.5, -12, 5.5), ring(-6.5, -12, 2) + ring(6.5, -12, 2)],
  asleep: ["M-11-13q4 6 8 0M3-13q4 6 8 0"],
  winking: [`${ring(-6.5, -12, 5.5)}M4-13q3.5 6 7 0`, ring(-6.5, -12, 2)],
  "on-a-branch": ["M-22 19q20-5 44-2M10 17l8 6", "M-22 19q-3-8 2-11 3 6-2 11Z"],
  "on-a-book": ["M18 16h-33a3.5 3.5 0 0 0 0 7h33q-3-3.5 0-7Z", "M6 19h5v7l-2.5-2L6 26Z"],
  "round-head": [ring(-2, -12.5, 10.5) + ring(-2, -12.5, 4)],
  "square-head": ["M-12-22H8v20h-20ZM-5.5-15.5h7v7h-7Z"],
  "heart-head": ["M-2-2C-24-16-8-29-2-18 4-29 20-16-2-2Z"],
  "two-teeth": ["", "M-2 19h13v4H-2ZM-2 12h13v4H-2Z"],
  "three-teeth": ["", "M-2 19.5h13V23H-2ZM-2 13h13v3.5H-2ZM-2 6.5h13V10H-2Z"],
  "one-sail": ["M-5 5v-28", "M-5-23 15 0H-5Z"],
  "two-sails": ["M-15 5v-24M4 5v-28", "M-15-19-1 0h-14ZM4-23 20 0H4Z"],
  "square-sail": ["M0 5v-28", "M-13-19h24q5 9 0 19h-24q5-10 0-19Z"],
  "on-waves": ["M-21 21q3.5-4 7 0t7 0 7 0 7 0 7 0 7 0"],
  "with-oars": ["M-7 10l-7 13M2 10l-7 13M11 10 4 23"],
  smiling: ["M-7 9q7 11 14 0"],
  frowning: ["M-6 15q6-10 12 0"],
  gasping: [ring(0, 12, 4.5)],
  horned: ["", "M-14-9q-11-4-7-15 3 9 14 12ZM14-9q11-4 7-15-3 9-14 12Z"],
  crowned: ["", "M-13-11l-1-12 8 6 6-7 6 7 8-6-1 12Z"],
  "no-handles": [""],
  "one-handle": ["M6-15c19-6 21 12 8 16"],
  "two-handles": ["M6-15c19-6 21 12 8 16M-6-15c-19-6-21 12-8 16"],
  zigzag: ["M-13 5l4.3-7 4.4 8L0-2l4.3 8 4.4-8L13 5"],
  spotted: ["", ring(-7, 0, 2) + ring(0, -4, 2) + ring(7, 0, 2) + ring(-4, 9, 2) + ring(4, 9, 2)],
  battlements: ["", "M-14-8v-12h6v6h5v-6h6v6h5v-6h6v12Z"],
  spire: ["", "M-14-8 0-24 14-8Z"],
  dome: ["", "M-13-8a13 13 0 0 1 26 0Z"],
  "one-window": ["", arch(0, 10)],
  "two-windows": ["", arch(0, 5) + arch(0, 18)],
};

/** Drawn about the origin of the SVG that it is in, in the text's colour. */
export function LandmarkMark({ landmark, size }: { landmark: Landmark; size: number }) {
  const parts = [BODIES[landmark.kind], PARTS[landmark.feature], PARTS[landmark.detail]];
  return (
    <g transform={`scale(${size / 52})`} stroke="currentColor" strokeLinecap="round" strokeLinejoin="round">
      <path d={parts.map((part) => part?.[0]).join("")} fill="none" strokeWidth={2.4} />
      <path d={parts.map((part) => part?.[1]).join("")} fill="currentColor" strokeWidth={0.8} />
    </g>
  );
}

export function useLandmarkName() {
  const { t } = useTranslation("labyrinth");
  return ({ kind, feature, detail }: Landmark) =>
    t(`landmark.${kind}`, { feature: t(`part.${feature}`), detail: t(`part.${detail}`) });
}
