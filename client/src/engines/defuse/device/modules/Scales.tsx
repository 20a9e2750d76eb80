import { toggled } from "../../../../ui";
import type { ScalesFace, Weighing } from "../../api";
import { placed, useDefuse, useWorking } from "../../context";
import { DeviceKey } from "../DeviceKey";
import type { ModuleProps, Move } from "../module";

const LEAN = { left: -1, level: 0, right: 1 };

function Pan({ x, drop, tin }: { x: number; drop: number; tin?: string }) {
  return (
    <g className="balance-moving" style={{ translate: `${x}px ${drop}px` }}>
      <path d="M0 30-34 100M0 30 34 100" className="balance-chain" />
      {tin && (
        <g key={tin} className="animate-fade">
          <rect x="-23" y="74" width="46" height="26" rx="3" fill="#b9c0c4" />
          <rect x="-23" y="81" width="46" height="15" fill="#f6ecd6" />
          <text y="93" textLength={tin.length > 5 ? 42 : undefined} lengthAdjust="spacingAndGlyphs">
            {tin}
          </text>
        </g>
      )}
      <path d="M-38 100h76q-10 11-38 11t-38-11Z" className="balance-brass" />
    </g>
  );
}

/** It holds only tins that have been weighed, so that an idle beam is never taken for a level one. */
function Balance({ weighing }: { weighing?: Weighing }) {
  const lean = weighing ? LEAN[weighing.sinks] : 0;
  return (
    <svg viewBox="-130 0 260 136" aria-hidden="true" className="balance">
      <path d="M-3 30h6l3 92 24 7v5h-60v-5l24-7Z" className="balance-brass" />
      <g className="balance-moving balance-beam" style={{ rotate: `${lean * 12}deg` }}>
        <path d="M-86 28-8 25 0 4l8 21 78 3v4L0 36l-86-4Z" className="balance-brass" />
      </g>
      <circle cy="30" r="4" fill="#2a2018" />
      <Pan x={-83} drop={-lean * 17} tin={weighing?.left} />
      <Pan x={83} drop={lean * 17} tin={weighing?.right} />
    </svg>
  );
}

export function Scales({ id, face, live, move }: ModuleProps<ScalesFace>) {
  const { t } = useDefuse();
  const [picked, setPicked] = useWorking<string[]>(id, []);
  const [left, right] = picked;
  const make = (chosen: Move) => {
    setPicked([]);
    void move(chosen);
  };
  const reading = ({ left, right, sinks }: Weighing) =>
    sinks === "level"
      ? t("scales.level", { left, right })
      : t("scales.heavier", sinks === "left" ? { heavy: left, light: right } : { heavy: right, light: left });
  return (
    <>
      <div className="scales-top device-well">
        <Balance weighing={face.weighings.at(-1)} />
        <p className="scales-seal">
          <small>{t("scales.seal")}</small> <b>{face.seal}</b>
        </p>
        <div role="status" className="scales-ticket">
          {placed(face.weighings).map(([weighing, place]) => (
            <p key={place}>{reading(weighing)}</p>
          ))}
          {face.weighingsLeft > 0 && <p>{t("scales.left", { count: face.weighingsLeft })}</p>}
        </div>
      </div>
      <div className="scales-tins">
        {face.tins.map((tin) => (
          <button
            key={tin}
            type="button"
            aria-pressed={picked.includes(tin)}
            onClick={() => setPicked(toggled(picked, tin).slice(face.weighingsLeft > 0 ? -2 : -1))}
          >
            <span>{tin}</span>
          </button>
        ))}
      </div>
      {live && <p className="device-hint">{t(face.weighingsLeft > 0 ? "scales.pick" : "scales.pickOne")}</p>}
      <div className="scales-keys">
        <DeviceKey disabled={!right} onClick={() => left && right && make({ do: "weigh", left, right })}>
          {t("scales.weigh")}
        </DeviceKey>
        <DeviceKey disabled={face.weighings.length === 0} onClick={() => make({ do: "repack" })}>
          {t("scales.repack")}
        </DeviceKey>
        <DeviceKey disabled={picked.length !== 1} onClick={() => left && make({ do: "open", tin: left })}>
          {t("scales.open")}
        </DeviceKey>
      </div>
    </>
  );
}
