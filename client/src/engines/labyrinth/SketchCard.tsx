import { useTranslation } from "react-i18next";
import type { Landmark, Sketch } from "./api";
import { LandmarkMark, useLandmarkName } from "./landmarks";
import { LanternMark } from "./marks";

/** The Explorer's clue to where the next lantern is. */
export function SketchCard({ sketch: { here, nextDoor }, inWords }: { sketch: Sketch; inWords: boolean }) {
  const { t } = useTranslation("labyrinth");
  const nameOf = useLandmarkName();
  const [first, second] = nextDoor;
  const row = here ? [here, first] : [first, undefined, second];
  const [one, other] = row.flatMap((landmark) => (landmark ? [nameOf(landmark)] : []));
  const kind = here ? "here" : "between";
  return (
    <figure className="maze-sheet maze-sketch" data-testid="sketch">
      <svg aria-hidden="true" viewBox={`-34 -38 ${row.length * 76 - 8} 70`}>
        {row.map((landmark, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two of them may be alike
          <g key={place} transform={`translate(${place * 76})`}>
            {place > 0 && (
              <path d="M-46 0h16" stroke="currentColor" strokeWidth={2.5} strokeDasharray="3 3" />
            )}
            <Room landmark={landmark} lit={here ? place === 0 : !landmark} />
          </g>
        ))}
      </svg>
      <figcaption>{t(`sketch.${kind}`)}</figcaption>
      <p className={inWords ? "w-full text-sm" : "sr-only"}>{t(`sketch.${kind}Words`, { one, other })}</p>
    </figure>
  );
}

function Room({ landmark, lit }: { landmark: Landmark | undefined; lit: boolean }) {
  return (
    <>
      <rect
        x={-30}
        y={-30}
        width={60}
        height={60}
        rx={7}
        fill={lit ? "#ffe6ad" : "#fbf3df"}
        stroke="currentColor"
        strokeWidth={1.5}
      />
      {landmark && <LandmarkMark landmark={landmark} size={54} />}
      {lit && (
        <g transform={landmark && "translate(-27 -26)"}>
          <LanternMark size={landmark ? 22 : 44} lit />
        </g>
      )}
    </>
  );
}
