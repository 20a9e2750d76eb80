import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { InkedCorridor, Plan, Secrets, Spot } from "./api";
import { type Frame, isAt } from "./geometry";
import { CELL, centre, Rock, TileMark } from "./ink";
import { LandmarkMark, useLandmarkName } from "./landmarks";
import { type MapControls, Markable } from "./Markable";
import { OFFSETS } from "./steering";

/** A chamber's side, in cells. Chambers stand two cells apart. */
const ROOM = 1.36;
const MARGIN = 0.42;

function frameOf({ corridors }: Plan): Frame {
  const cells = corridors.flatMap(({ path }) => path);
  const span = (axis: 0 | 1) => Math.max(...cells.map((cell) => cell[axis])) + 1 + 2 * MARGIN;
  return { left: -MARGIN, top: -MARGIN, width: span(0), height: span(1) };
}

/** A corridor from each of its ends: where that is, and the side that the corridor leaves it by. */
function ends({ path }: InkedCorridor) {
  const [one, other] = [path, [...path].reverse()].map(([[x, y] = [0, 0], [nextX, nextY] = [0, 0]]) => ({
    x,
    y,
    dir: "nesw"[OFFSETS.findIndex(([across, down]) => x + across === nextX && y + down === nextY)],
  }));
  return one && other ? [[one, other] as const, [other, one] as const] : [];
}

/** The inked map of a generated maze. */
export function PlanChart({ plan, ...controls }: MapControls & { plan: Plan }) {
  const { t } = useTranslation("labyrinth");
  const nameOf = useLandmarkName();
  const where = ({ x, y }: Spot) => t("map.cell", { column: x / 2 + 1, row: y / 2 + 1 });
  const waysFrom = (spot: Spot) =>
    plan.corridors.flatMap((corridor) =>
      ends(corridor)
        .filter(([near]) => isAt(spot)(near))
        .map(([near, far]) => {
          const way = { dir: t(`dir.${near.dir}`), to: where(far), by: t(`dir.${far.dir}`) };
          return t(corridor.trap ? "plan.trapped" : "plan.leads", way);
        }),
    );
  const corridors = plan.corridors
    .filter(({ trap }) => !trap)
    .map((corridor) => {
      const [from, to] = ends(corridor).map(([near]) => where(near));
      return { ...corridor.middle, words: [t("plan.corridor", { from, to })] };
    });
  const chambers = plan.chambers.map(({ landmark, ...spot }) => ({
    ...spot,
    size: ROOM,
    words: [where(spot), nameOf(landmark), isAt(spot)(plan.door) && t("map.E"), ...waysFrom(spot)],
  }));
  return (
    <Markable frame={frameOf(plan)} places={[...corridors, ...chambers]} marks={plan} {...controls}>
      <PlanInk plan={plan} />
    </Markable>
  );
}

export function PlanInk({ plan, secrets }: { plan: Plan; secrets?: Secrets }) {
  const side = ROOM * CELL;
  const square = { x: -side / 2, y: -side / 2, width: side, height: side, rx: 4 };
  const isChamber = (spot: Spot) => plan.chambers.some(isAt(spot));
  const tunnels = plan.corridors.map(
    ({ path }) => `M${path.map((cell) => cell.map((at) => (at + 0.5) * CELL))}`,
  );
  const traps = plan.corridors
    .filter(({ trap }) => trap)
    .map((corridor) => ends(corridor).find(([end]) => !isChamber(end))?.[0] ?? corridor.middle);
  const each = (spots: Spot[], drawing: ReactNode) =>
    spots.map(({ x, y }) => (
      <g key={`${x} ${y}`} transform={centre(x, y)}>
        {drawing}
      </g>
    ));
  const badge = (tile: string, place: string) => (
    <g transform={`${place} scale(0.64)`}>
      <TileMark tile={tile} />
    </g>
  );
  return (
    <Rock frame={frameOf(plan)}>
      <g fill="none" strokeLinejoin="round">
        <path d={tunnels.join("")} stroke="currentColor" strokeWidth={12.5} />
        {each(plan.chambers, <rect {...square} stroke="currentColor" strokeWidth={3} />)}
        <path d={tunnels.join("")} stroke="#fbf3df" strokeWidth={9.5} />
      </g>
      {plan.chambers.map(({ x, y, landmark }) => (
        <g key={`${x} ${y}`} transform={centre(x, y)}>
          <rect {...square} fill="#fbf3df" />
          <g opacity={plan.crosses.some(isAt({ x, y })) ? 0.55 : 1}>
            <LandmarkMark landmark={landmark} size={side - 3} />
          </g>
        </g>
      ))}
      {each([plan.door], <rect {...square} fill="none" stroke="#1f6b43" strokeWidth={2.5} />)}
      {plan.pawn && !secrets && (
        <rect
          {...square}
          className="maze-pawn maze-guess"
          style={{ translate: `${(plan.pawn.x + 0.5) * CELL}px ${(plan.pawn.y + 0.5) * CELL}px` }}
        />
      )}
      {each(traps, badge("T", ""))}
      {each([plan.door], badge("E", "translate(17 -14)"))}
      {secrets ? (
        <>
          {each(secrets.lanterns, badge("K", "translate(17 -14)"))}
          {each(secrets.rockfalls, badge("R", ""))}
        </>
      ) : (
        <>
          {each(plan.crosses.filter(isChamber), <path d="M-13 13 13-13" className="maze-cross" />)}
          {each(
            plan.crosses.filter((spot) => !isChamber(spot)),
            <path d="M-5-5 5 5M5-5-5 5" className="maze-cross" />,
          )}
        </>
      )}
    </Rock>
  );
}
