import { CircleDot, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { MapView, Mark, Spot } from "../../api/labyrinth";
import { ToggleChip, toast } from "../../ui";
import { Chart, GateMark, TileMark } from "./Chart";
import { isAt } from "./geometry";
import type { MazeProps } from "./props";

const TOOLS = [
  ["pawn", CircleDot],
  ["cross", X],
] as const;

export function Navigator({ map, play, send }: MazeProps & { map: MapView }) {
  const { t } = useTranslation("labyrinth");
  const [tool, setTool] = useState<Mark["mark"]>("pawn");
  useRise(play.trapsSprung, () => toast(t("trap.navigator"), "bad"));
  useRise(play.lanternsFound, () => toast(t("found")));
  const mark = (spot: Spot) => {
    const marked = (tool === "pawn" ? [map.pawn] : map.crosses).some(isAt(spot));
    send({ type: "maze:mark", mark: tool, x: spot.x, y: spot.y, on: !marked });
  };
  return (
    <>
      <div className="maze-stage maze-sheet">
        {play.compass === "absolute" && <p className="maze-north">{t("map.north")}</p>}
        <Chart map={map} onMark={mark} />
        <ul className="maze-legend">
          {(["K", "T", "E"] as const).map((tile) => (
            <li key={tile}>
              <svg aria-hidden="true" viewBox="-12 -12 24 24">
                <TileMark tile={tile} />
              </svg>
              {t(`map.${tile}`)}
            </li>
          ))}
          {map.oneWay.length > 0 && (
            <li>
              <svg aria-hidden="true" viewBox="-12 -12 24 24">
                <GateMark side={1} />
              </svg>
              {t("map.oneWay")}
            </li>
          )}
        </ul>
      </div>
      <div className="maze-side">
        <fieldset className="flex flex-wrap gap-2">
          <legend className="sr-only">{t("pencil.title")}</legend>
          {TOOLS.map(([name, Icon]) => (
            <ToggleChip
              key={name}
              pressed={tool === name}
              onClick={() => setTool(name)}
              className="flex-1 justify-center"
            >
              <Icon aria-hidden className="size-4" />
              {t(`pencil.${name}`)}
            </ToggleChip>
          ))}
        </fieldset>
        <p className="text-muted text-sm">{t("help.navigator")}</p>
      </div>
    </>
  );
}

/** Calls back when a count goes up while this is on screen. */
function useRise(count: number, onRise: () => void): void {
  const seen = useRef(count);
  useEffect(() => {
    if (count > seen.current) onRise();
    seen.current = count;
  });
}
