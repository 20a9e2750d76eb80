import { useTranslation } from "react-i18next";
import type { MapView } from "./api";
import { frame, isAt, openSides, passages } from "./geometry";
import { CELL, centre, GateMark, Rock, TileMark } from "./ink";
import { type MapControls, Markable } from "./Markable";
import { GlyphMark } from "./marks";
import { OFFSETS } from "./steering";

const COMPASS = ["n", "e", "s", "w"];

/** The inked map of a written maze. */
export function Chart({ map, ...controls }: MapControls & { map: MapView }) {
  const { t } = useTranslation("labyrinth");
  const cells = passages(map.grid);
  const describe = (cell: (typeof cells)[number]) => {
    const glyph = map.glyphs.find(isAt(cell));
    const open = openSides(map.grid, cell).map((side) => t(`dir.${COMPASS[side]}`));
    return [
      t("map.cell", { column: cell.x + 1, row: cell.y + 1 }),
      cell.tile !== "." && t(`map.${cell.tile}`),
      glyph && t(`glyph.${glyph.symbol}`),
      `${t("here.open")}: ${open.join(", ")}`,
      ...map.oneWay.filter(isAt(cell)).map((gate) => `${t("map.oneWay")}: ${t(`dir.${gate.dir}`)}`),
    ];
  };
  const places = cells.map((cell) => ({ x: cell.x, y: cell.y, words: describe(cell) }));
  return (
    <Markable frame={frame(cells)} places={places} marks={map} {...controls}>
      <Rock frame={frame(cells)}>
        <Ink map={map} />
      </Rock>
    </Markable>
  );
}

function Ink({ map }: { map: MapView }) {
  const cells = passages(map.grid);
  const floor = cells.map(({ x, y }) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h${-CELL}Z`).join("");
  return (
    <>
      <path d={floor} stroke="currentColor" strokeWidth={3.6} strokeLinejoin="round" />
      <path d={floor} fill="#fbf3df" stroke="#d6c5a0" strokeWidth={0.6} />
      {cells.map(({ x, y, tile }) => (
        <g key={`${x} ${y}`} transform={centre(x, y)}>
          <TileMark tile={tile} />
        </g>
      ))}
      {map.glyphs.map(({ x, y, symbol }) => (
        <g key={`${x} ${y}`} transform={centre(x, y)}>
          <GlyphMark symbol={symbol} size={18} />
        </g>
      ))}
      {map.oneWay.map(({ x, y, dir }) => {
        const side = COMPASS.indexOf(dir);
        const [across, down] = OFFSETS[side] ?? [0, 0];
        return (
          <g key={`${x} ${y} ${dir}`} transform={centre(x + across * 0.78, y + down * 0.78)}>
            <GateMark side={side} />
          </g>
        );
      })}
      {map.crosses.map(({ x, y }) => (
        <path key={`${x} ${y}`} transform={centre(x, y)} d="M-9-9 9 9M9-9-9 9" className="maze-cross" />
      ))}
      {map.pawn && (
        <circle
          r={13}
          className="maze-pawn"
          style={{ translate: `${(map.pawn.x + 0.5) * CELL}px ${(map.pawn.y + 0.5) * CELL}px` }}
        />
      )}
    </>
  );
}
