import { useSavedState } from "../../../ui/savedState";
import { useTools } from "../context";
import { Glyph, type HardwareProps, lettering } from "./parts";

const LOOSE = -1;
const SLEEVES = ["#f2a65a", "#6cc5f0", "#f27a8a", "#8fdc8a", "#f5e26b", "#c6a0f5"];

type Side = "left" | "right";

/** A wire is laid by tapping its two ends, in either order. Tapping a node twice pulls its wire out. */
export function Wiring({ panel, setting, onChange, keptAs }: HardwareProps) {
  const { t } = useTools();
  const [picked, setPicked] = useSavedState<{ side: Side; node: number } | null>(`${keptAs}.picked`, null);

  function tap(side: Side, node: number) {
    if (!picked || (picked.side === side && picked.node !== node)) return setPicked({ side, node });
    const ends = { left: LOOSE, right: LOOSE, [picked.side]: picked.node, [side]: node };
    onChange(setting.map((to, from) => (from === ends.left ? ends.right : to === ends.right ? LOOSE : to)));
    setPicked(null);
  }

  const column = (side: Side) => (
    <div className="sc-nodes" data-side={side}>
      {[...(side === "left" ? panel.labels : panel.faces).entries()].map(([node, face]) => {
        const far =
          side === "left" ? panel.faces[setting[node] ?? LOOSE] : panel.labels[setting.indexOf(node)];
        return (
          <button
            key={node}
            type="button"
            className="sc-key"
            aria-pressed={picked?.side === side && picked.node === node}
            aria-label={t(`lock.wiring.${far ? "joined" : side}`, { name: face.alt, other: far?.alt ?? "" })}
            onClick={() => tap(side, node)}
          >
            <Glyph face={face} />
          </button>
        );
      })}
    </div>
  );

  return (
    <div className="sc-wiring" style={lettering([...panel.labels, ...panel.faces])}>
      {column("left")}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        {[...setting.entries()].map(([from, to]) => {
          const [start, end] = [
            ((from + 0.5) * 100) / setting.length,
            ((to + 0.5) * 100) / panel.faces.length,
          ];
          const path = to === LOOSE ? `M0 ${start}q9 0 13 5` : `M0 ${start}C50 ${start} 50 ${end} 100 ${end}`;
          return (
            <g key={from}>
              <path d={path} stroke="#0b0907" strokeWidth="10" />
              <path
                d={path}
                stroke={panel.labels[from]?.colour ?? SLEEVES[from % SLEEVES.length]}
                strokeWidth="6"
              />
            </g>
          );
        })}
      </svg>
      {column("right")}
    </div>
  );
}
