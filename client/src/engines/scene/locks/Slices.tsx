import { useTools } from "../context";
import { Glyph, type HardwareProps, IVORY, plain, withPart } from "./parts";

const RADIUS = 39;

/** A point in a 100 by 100 box, that share of a turn clockwise from the top. */
function around(turn: number, radius: number): [number, number] {
  return [50 + radius * Math.sin(turn * 2 * Math.PI), 50 - radius * Math.cos(turn * 2 * Math.PI)];
}

function spot(turn: number, radius: number) {
  const [left, top] = around(turn, radius);
  return { left: `${left}%`, top: `${top}%` };
}

export function Slices({ panel, setting, onChange }: HardwareProps) {
  const { t } = useTools();
  const count = setting.length;
  const slices = setting.map((at, part) => ({
    part,
    face: panel.faces[at],
    label: panel.labels[part],
    middle: (part + 0.5) / count,
    outline: `M50 50L${around(part / count, RADIUS)}A${RADIUS} ${RADIUS} 0 0 1 ${around((part + 1) / count, RADIUS)}z`,
    turn: () => onChange(withPart(setting, part, (at + 1) % panel.faces.length)),
  }));
  return (
    <div className="sc-slices" data-many={count > 8}>
      <svg viewBox="0 0 100 100" aria-hidden>
        <circle cx="50" cy="50" r={RADIUS + 1.5} fill="#b98d3e" />
        {slices.map(({ part, face, outline, turn }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: each slice also has a button
          <path key={part} className="sc-wedge" d={outline} fill={face?.colour ?? IVORY} onClick={turn} />
        ))}
        <circle cx="50" cy="50" r="4" fill="#d9b15f" stroke="#4a3312" />
        <path d="M46.5 3h7L50 11z" fill="#f4d98f" />
      </svg>
      {slices.map(({ part, face, label, middle, turn }) => (
        <div key={part}>
          <button
            type="button"
            className="sc-slice"
            style={spot(middle, count > 8 ? 29 : 25)}
            aria-label={`${label?.alt ?? t("lock.slices.part", { number: part + 1 })}: ${face?.alt}`}
            onClick={turn}
          >
            <Glyph face={face} />
          </button>
          <span className="sc-label" style={spot(middle, 46)}>
            <Glyph face={label ?? plain(String(part + 1))} />
          </span>
        </div>
      ))}
    </div>
  );
}
