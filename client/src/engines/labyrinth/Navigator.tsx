import { CircleDot, X, ZoomIn, ZoomOut } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ToggleChip, toast, useOnChange, useSavedState } from "../../ui";
import type { MapView, Mark, Spot } from "./api";
import { Chart, GateMark, TileMark } from "./Chart";
import { isAt } from "./geometry";
import type { MazeProps } from "./props";

const TOOLS = [
  ["pawn", CircleDot],
  ["cross", X],
] as const;

export function Navigator({ map: confirmed, play, send }: MazeProps & { map: MapView }) {
  const { t } = useTranslation("labyrinth");
  const [tool, setTool] = useSavedState<Mark["mark"]>("pencil", "pawn");
  const [zoomed, setZoomed] = useSavedState("map zoomed", false);
  const [unanswered, setUnanswered] = useState<Mark[]>([]);
  const map = unanswered.reduce(withMark, confirmed);
  useOnChange(play.trapsSprung, () => toast(t("trap.navigator"), "bad"));
  useOnChange(play.lanternsFound, () => toast(t("found")));
  const mark = async (spot: Spot) => {
    const on = !(tool === "pawn" ? [map.pawn] : map.crosses).some(isAt(spot));
    const made: Mark = { type: "maze:mark", mark: tool, x: spot.x, y: spot.y, on };
    setUnanswered((marks) => [...marks, made]);
    await send(made);
    setUnanswered((marks) => marks.filter((other) => other !== made));
  };
  const Zoom = zoomed ? ZoomOut : ZoomIn;
  return (
    <>
      <div className="maze-stage maze-sheet">
        <div className="maze-top">
          {play.compass === "absolute" && <p className="maze-north">{t("map.north")}</p>}
          <button type="button" onClick={() => setZoomed(!zoomed)}>
            <Zoom aria-hidden className="size-5" />
            {t(zoomed ? "map.zoomOut" : "map.zoomIn")}
          </button>
        </div>
        <Chart map={map} zoomed={zoomed} onMark={mark} />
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

/** A pencil mark shows as it is made, however long the server takes to hear of it. */
function withMark(map: MapView, { mark, x, y, on }: Mark): MapView {
  const spot = { x, y };
  if (mark === "pawn") return { ...map, pawn: on ? spot : null };
  return { ...map, crosses: [...map.crosses.filter((other) => !isAt(spot)(other)), ...(on ? [spot] : [])] };
}
