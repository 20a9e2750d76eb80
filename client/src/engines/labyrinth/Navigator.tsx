import { CircleDot, X, ZoomIn, ZoomOut } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ToggleChip, toast, useOnChange, useSavedState } from "../../ui";
import type { Mark, Spot } from "./api";
import { Chart } from "./Chart";
import { isAt } from "./geometry";
import { GateMark, TileMark } from "./ink";
import type { Pencilled } from "./Markable";
import { PlanChart } from "./PlanChart";
import type { MazeProps } from "./props";

const TOOLS = [
  ["pawn", CircleDot],
  ["cross", X],
] as const;

export function Navigator({ play, send }: MazeProps) {
  const { t } = useTranslation("labyrinth");
  const [tool, setTool] = useSavedState<Mark["mark"]>("pencil", "pawn");
  const [zoomed, setZoomed] = useSavedState("map zoomed", false);
  const [unanswered, setUnanswered] = useState<Mark[]>([]);
  const map = play.map && unanswered.reduce(withMark, play.map);
  const plan = play.plan && unanswered.reduce(withMark, play.plan);
  useOnChange(play.trapsSprung, () => toast(t(plan ? "fresh.trap.navigator" : "trap.navigator"), "bad"));
  useOnChange(play.lanternsFound, () => toast(t(plan ? "fresh.found.navigator" : "found")));
  const mark = async (spot: Spot) => {
    const { pawn = null, crosses = [] } = map ?? plan ?? {};
    // Nobody stops in a generated maze's corridor, so a tap there can only mean that it is blocked.
    const kind = plan && !plan.chambers.some(isAt(spot)) ? "cross" : tool;
    const on = !(kind === "pawn" ? [pawn] : crosses).some(isAt(spot));
    const made: Mark = { type: "maze:mark", mark: kind, x: spot.x, y: spot.y, on };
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
        {map && <Chart map={map} zoomed={zoomed} onMark={mark} />}
        {plan && <PlanChart plan={plan} zoomed={zoomed} onMark={mark} />}
        <Legend tiles={map ? ["K", "T", "E"] : ["T", "E"]} gates={Boolean(map?.oneWay.length)} />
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
        <p className="text-muted text-sm">
          {t(plan ? "fresh.help.navigator" : "help.navigator")}{" "}
          {plan && play.compass === "relative" && t("fresh.help.noCompass")}
        </p>
      </div>
    </>
  );
}

export function Legend({ tiles, gates }: { tiles: string[]; gates?: boolean }) {
  const { t } = useTranslation("labyrinth");
  return (
    <ul className="maze-legend">
      {tiles.map((tile) => (
        <li key={tile}>
          <svg aria-hidden="true" viewBox="-12 -12 24 24">
            <TileMark tile={tile} />
          </svg>
          {t(`map.${tile}`)}
        </li>
      ))}
      {gates && (
        <li>
          <svg aria-hidden="true" viewBox="-12 -12 24 24">
            <GateMark side={1} />
          </svg>
          {t("map.oneWay")}
        </li>
      )}
    </ul>
  );
}

/** A pencil mark shows as it is made, however long the server takes to hear of it. */
function withMark<Drawn extends Pencilled>(map: Drawn, { mark, x, y, on }: Mark): Drawn {
  const spot = { x, y };
  if (mark === "pawn") return { ...map, pawn: on ? spot : null };
  return { ...map, crosses: [...map.crosses.filter((other) => !isAt(spot)(other)), ...(on ? [spot] : [])] };
}
