import { KEY_PATH } from "../../ui";

const SOOT = [
  [120, 62, 34],
  [86, 70, 25],
  [154, 68, 27],
  [102, 36, 22],
  [142, 34, 24],
  [62, 46, 9],
  [184, 40, 11],
  [44, 78, 5],
  [200, 76, 6],
] as const;

/** The parcel before it is armed, once it is safe, and once it has gone off. */
export function Parcel({ state }: { state: "wrapped" | "open" | "burst" }) {
  return (
    <svg viewBox="0 0 240 160" aria-hidden="true" className="defuse-parcel" data-state={state}>
      <ellipse cx="120" cy="149" rx="82" ry="8" fill="#000" opacity="0.45" />
      {state === "open" && (
        <g className="defuse-parcel-inside">
          <path
            d="M70 78 34 6l44 2 22 70ZM108 78 98 0h44l-10 78ZM140 78l22-70 44-2-36 72Z"
            fill="#ffc247"
            opacity="0.3"
          />
          <path d={KEY_PATH} transform="translate(111 10) rotate(10)" fill="#fff1c9" fillRule="evenodd" />
        </g>
      )}
      {state === "burst" && (
        <g className="defuse-parcel-inside">
          <path d="m120 4 14 30 42-24-12 40 50 6-46 26H72L26 56l50-6-12-40 42 24Z" fill="#ffb347" />
          {SOOT.map(([x, y, radius]) => (
            <circle key={x} cx={x} cy={y + 8} r={radius} fill={y < 50 ? "#6a6270" : "#4b4552"} />
          ))}
        </g>
      )}
      <g className="defuse-parcel-box" strokeLinecap="round" strokeLinejoin="round">
        {state === "wrapped" ? (
          <path d="M72 54h96l16 22H56Z" fill="#dcae74" />
        ) : (
          <path d="m56 76-28-20 20-8 26 28ZM184 76l28-20-20-8-26 28Z" fill="#dcae74" />
        )}
        <path d="M56 76h128v72H56Z" fill="#bd8850" />
        <path d="m56 76 30 36-30 36ZM184 76l-30 36 30 36Z" fill="#a67340" />
        <path d="M56 76h128v4H56Z" fill="#000" opacity="0.14" />
        <path d="M152 85h20v24h-20Z" fill="#b5402f" stroke="#f6ecd6" strokeWidth="3" />
        <circle cx="147" cy="103" r="9" fill="none" stroke="#3a2715" strokeWidth="1.2" opacity="0.7" />
        <g transform="rotate(-4 86 130)">
          <rect x="66" y="120" width="42" height="21" rx="2" fill="#f6ecd6" />
          <path d="M72 127q4-3 8 0t8 0 8 0M72 134h28" fill="none" stroke="#4a3a66" strokeWidth="1.4" />
        </g>
        {state === "wrapped" && (
          <g fill="none" stroke="#f6ecd6" strokeWidth="2.5">
            <path d="M120 55v92M57 114h126M65 64h110" />
            <path d="M120 64C96 28 78 58 120 64c42-6 24-36 0 0l-14 20m14-20 16 18" />
            <path
              d="M42 84q-8 12 0 26M30 78q-12 18 0 38M198 84q8 12 0 26M210 78q12 18 0 38"
              stroke="var(--color-primary)"
            />
          </g>
        )}
      </g>
    </svg>
  );
}
