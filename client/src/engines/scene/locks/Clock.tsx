import { type PointerEvent, useRef } from "react";
import { useTools } from "../context";
import { Drum } from "./Drums";
import { type HardwareProps, plain, withPart, wrapped } from "./parts";

const MARKS = [...Array(12).keys()];
const HOURS = MARKS.map((mark) => plain(String(mark || 12)));
const MINUTES = MARKS.map((mark) => plain(String(mark * 5).padStart(2, "0")));
/** The hour hand's length, as a share of the face's radius. */
const SHORT_REACH = 0.55;

export function Clock({ setting, onChange }: HardwareProps) {
  const { t } = useTools();
  const [hour = 0, fives = 0] = setting;
  const marks = [hour + fives / 12, fives] as const;
  const held = useRef<0 | 1 | null>(null);

  function pointedAt(event: PointerEvent<SVGSVGElement>) {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - width / 2];
    return { mark: (Math.atan2(x, -y) * 6) / Math.PI, reach: Math.hypot(x, y) / (width / 2) };
  }

  /** Picks up the hand that is under the finger, or else the one that reaches that far. */
  function take(event: PointerEvent<SVGSVGElement>) {
    const { mark, reach } = pointedAt(event);
    const [onHour, onMinute] = marks.map((at) => Math.abs(wrapped(mark - at + 6, 12) - 6) < 0.7);
    held.current = onHour !== onMinute ? (onHour ? 0 : 1) : reach < SHORT_REACH ? 0 : 1;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag(event);
  }

  function drag(event: PointerEvent<SVGSVGElement>) {
    const hand = held.current;
    if (hand === null) return;
    const at = wrapped(Math.round(pointedAt(event).mark - (hand === 0 ? fives / 12 : 0)), 12);
    if (at !== setting[hand]) onChange(withPart(setting, hand, at));
  }

  return (
    <div className="sc-clock">
      <svg
        viewBox="-50 -50 100 100"
        aria-hidden
        onPointerDown={take}
        onPointerMove={drag}
        onLostPointerCapture={() => {
          held.current = null;
        }}
      >
        <circle r="47.5" fill="#f4ecd8" stroke="#b98d3e" strokeWidth="4" />
        <circle r="43" fill="none" stroke="#3a2c1a" strokeWidth="2" pathLength="60" strokeDasharray=".1 .9" />
        {MARKS.map((mark) => (
          <text key={mark} x={35 * Math.sin((mark * Math.PI) / 6)} y={-35 * Math.cos((mark * Math.PI) / 6)}>
            {mark || 12}
          </text>
        ))}
        <path d="M-2 6V-13l-3-3 5-9 5 9-3 3V6z" fill="#241a10" transform={`rotate(${marks[0] * 30})`} />
        <path d="M-1.4 8V-28L0-40l1.4 12V8z" fill="#8a2a1c" transform={`rotate(${marks[1] * 30})`} />
        <circle r="3" fill="#d9b15f" stroke="#4a3312" strokeWidth=".7" />
      </svg>
      <div className="sc-drums">
        <Drum name={t("lock.clock.hour")} faces={HOURS} at={hour} onTurn={(to) => onChange([to, fives])} />
        <Drum
          name={t("lock.clock.minutes")}
          faces={MINUTES}
          at={fives}
          onTurn={(to) => onChange([hour, to])}
        />
      </div>
    </div>
  );
}
