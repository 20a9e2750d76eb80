import { Scissors } from "lucide-react";
import type { WiresFace } from "../../api";
import { placed, useDefuse, useWorking } from "../../context";
import { DeviceKey } from "../DeviceKey";
import type { ModuleProps } from "../module";

/** How far each wire sags or bows, so that no two neighbours lie alike. */
const SLACK = [9, -8, 6, 11, -6, 8];

function Strand({ d, end }: { d: string; end?: "left" | "right" }) {
  return (
    <g className="wire-strand" data-end={end}>
      <path d={d} className="wire-shadow" />
      {end && <path d={d} className="wire-copper" />}
      <path d={d} className="wire-sleeve" pathLength={100} />
      <path d={d} className="wire-shine" pathLength={100} />
    </g>
  );
}

/** A wire is chosen and then cut, so that a thumb that only meant to scroll does no harm. */
export function Wires({ id, face, move }: ModuleProps<WiresFace>) {
  const { t } = useDefuse();
  const [picked, setPicked] = useWorking<number | null>(id, null);
  const chosen = picked !== null && !face.cut.includes(picked) ? picked : null;
  return (
    <>
      <div className="device-well">
        {placed(face.colours).map(([colour, place]) => {
          const number = place + 1;
          const cut = face.cut.includes(number);
          const slack = SLACK[place % SLACK.length] ?? 0;
          return (
            <button
              key={number}
              type="button"
              className="wire"
              data-colour={colour}
              disabled={cut}
              aria-pressed={chosen === number}
              aria-label={t(cut ? "wires.wireCut" : "wires.wire", { number, colour: t(`colour.${colour}`) })}
              onClick={() => setPicked(chosen === number ? null : number)}
            >
              <span className="device-engraved">{number}</span>{" "}
              <svg viewBox="0 0 200 46" aria-hidden="true">
                {cut ? (
                  <>
                    <Strand d={`M10 23Q55 ${23 + slack} 94 34`} end="left" />
                    <Strand d={`M190 23Q145 ${23 - slack} 106 12`} end="right" />
                  </>
                ) : (
                  <Strand d={`M10 23Q55 ${23 + slack * 2} 100 23T190 23`} />
                )}
                {[10, 190].map((x) => (
                  <g key={x} className="wire-post">
                    <circle cx={x} cy="23" r="9" />
                    <path d={`M${x - 5} ${23 + slack / 3}L${x + 5} ${23 - slack / 3}`} />
                  </g>
                ))}
              </svg>
              {chosen === number && <Scissors aria-hidden className="wire-pliers" />}
              <span className="wire-tag">{t(`colour.${colour}`)}</span>
            </button>
          );
        })}
      </div>
      <DeviceKey
        disabled={chosen === null}
        onClick={() => chosen !== null && move({ do: "cut", wire: chosen })}
      >
        <Scissors aria-hidden />
        {chosen === null ? t("wires.choose") : t("wires.cut", { number: chosen })}
      </DeviceKey>
    </>
  );
}
