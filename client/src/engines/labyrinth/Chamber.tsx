import { DoorClosed } from "lucide-react";
import type { CellView, LabyrinthView, Opening } from "./api";
import { RUBBLE } from "./ink";
import { LandmarkMark } from "./landmarks";
import { GlyphMark, Icon, LanternMark } from "./marks";

// The chamber is seen from above: the floor reaches FLOOR from its centre, and the walls lean out to 150.
const FLOOR = 76;
const COURSES = [76, 91, 108, 127, 150];
const ARCH = "M-29-76-34-116Q-34-143 0-143t34 27L29-76Z";
const TILES = [-76, -38, 0, 38];

/** The mortar of the top wall: a line for each course, and joints that are staggered between them. */
const MORTAR = COURSES.slice(1)
  .flatMap((far, course) => {
    const near = COURSES[course] ?? FLOOR;
    const joints = course % 2 ? [-0.8, -0.4, 0, 0.4, 0.8] : [-0.6, -0.2, 0.2, 0.6];
    return [
      `M${-near} ${-near}H${near}`,
      ...joints.map((at) => `M${at * near} ${-near}L${at * far} ${-far}`),
    ];
  })
  .join("");

/** The Explorer's one cell, by the light that they carry. Cells that are alike are drawn alike. */
export function Chamber({ cell, play }: { cell: CellView; play: LabyrinthView }) {
  return (
    <svg aria-hidden="true" viewBox="-150 -150 300 300">
      <defs>
        <radialGradient id="maze-light">
          <stop stopColor="#ffd98a" stopOpacity={0.42} />
          <stop offset={0.62} stopColor="#ffb45e" stopOpacity={0.12} />
          <stop offset={1} stopColor="#ffb45e" stopOpacity={0} />
        </radialGradient>
        <radialGradient id="maze-dark" r={0.72}>
          <stop offset={0.42} stopOpacity={0} />
          <stop offset={1} stopOpacity={0.86} />
        </radialGradient>
        <linearGradient id="maze-passage" x2={0} y2={1}>
          <stop offset={0.45} stopColor="#040305" />
          <stop offset={1} stopColor="var(--floor)" />
        </linearGradient>
      </defs>
      {TILES.flatMap((y, row) =>
        TILES.map((x, column) => (
          <rect
            key={`${x} ${y}`}
            x={x}
            y={y}
            width={38}
            height={38}
            className="maze-tile"
            data-odd={(row + column) % 2}
          />
        )),
      )}
      {play.setting === "water" &&
        [0, 1, 2].map((wave) => <circle key={wave} r={76} className="maze-ripple" />)}
      {cell.ways.map(({ dir, way }, side) => (
        <g key={dir} transform={`rotate(${side * 90})`}>
          <Wall way={way} glass={play.setting === "mirrors"} />
        </g>
      ))}
      <circle r={170} fill="url(#maze-light)" className="animate-flicker" />
      <rect x={-150} y={-150} width={300} height={300} fill="url(#maze-dark)" />
      <Centre cell={cell} />
    </svg>
  );
}

function Wall({ way, glass }: { way: Opening["way"]; glass: boolean }) {
  return (
    <>
      <path d="M-150-150h300L76-76H-76Z" fill="var(--wall)" stroke="var(--mortar)" strokeWidth={2.5} />
      {glass ? (
        <>
          <path d="M-128-141h256L71-83H-71Z" fill="var(--glass)" stroke="#d9ae5f" strokeWidth={2.5} />
          <path
            d="M-84-140h22l14 56h-12ZM-54-140h7l11 56h-4ZM62-140h26L58-84H44Z"
            fill="#fff"
            opacity={0.22}
          />
        </>
      ) : (
        <path d={MORTAR} stroke="var(--mortar)" strokeWidth={1.4} />
      )}
      <path d="M-76-76H76l-7 7H-69Z" opacity={0.25} />
      {way !== "wall" && (
        <>
          <path d={ARCH.replace("Z", "")} fill="none" stroke="var(--mortar)" strokeWidth={16} />
          <path
            d={ARCH.replace("Z", "")}
            fill="none"
            stroke="var(--trim)"
            strokeWidth={12}
            strokeDasharray={glass ? undefined : "15 1.5"}
          />
          <path d={ARCH} fill="url(#maze-passage)" />
        </>
      )}
      {way === "rubble" &&
        ["0 -120) scale(2 -2", "-13 -94) scale(2.1 -2.3", "15 -93) scale(-2 -2.2"].map((place) => (
          <path
            key={place}
            d={RUBBLE}
            transform={`translate(${place})`}
            fill="#9b9184"
            stroke="var(--mortar)"
          />
        ))}
      {way === "gate" && (
        <path
          d="M-21-78l-3-59M-7-78l-1-64M7-78l1-64M21-78l3-59M-31-92h62M-33-122h66"
          stroke="#c4cfd2"
          strokeWidth={3.4}
          strokeLinecap="round"
        />
      )}
    </>
  );
}

function Centre({ cell }: { cell: CellView }) {
  const { glyph, landmark, place, last } = cell;
  return (
    <g color="#ffe6ad">
      {place === "start" && (
        <circle
          r={landmark ? 68 : 60}
          fill="none"
          stroke="#fff"
          strokeWidth={2}
          strokeDasharray="9 7"
          opacity={0.55}
        />
      )}
      {(glyph || landmark || place === "exit" || place === "lantern") && (
        <circle
          r={landmark ? 59 : 48}
          fill="var(--mortar)"
          fillOpacity={0.82}
          stroke="var(--trim)"
          strokeWidth={3}
        />
      )}
      <g className="maze-glow">
        {glyph && <GlyphMark symbol={glyph} size={60} weight={1.5} />}
        {landmark && <LandmarkMark landmark={landmark} size={88} />}
        {place === "exit" && <Icon icon={DoorClosed} size={60} weight={1.5} />}
        {place === "lantern" && last?.met === "lantern" && <LanternMark size={78} lit />}
      </g>
      {place === "lantern" && last?.met !== "lantern" && (
        <path
          d="M0-28v26a13 13 0 1 1-13 13"
          fill="none"
          stroke="currentColor"
          strokeWidth={4}
          strokeLinecap="round"
        />
      )}
    </g>
  );
}
