import type { LucideIcon } from "lucide-react";
import { type PointerEvent, useState } from "react";

const TRAVEL_PIXELS = 44;
const DEAD_ZONE = 0.15;

interface StickProps {
  name: string;
  icon: LucideIcon;
  /** Right and down, each from -1 to 1. */
  onPush: (x: number, y: number) => void;
}

/** A thumb stick. It is hidden from screen readers, whose way to play is the list view. */
export function Stick({ name, icon: Icon, onPush }: StickProps) {
  const [[x, y], setPush] = useState([0, 0]);
  const push = (right: number, down: number) => {
    setPush([right, down]);
    if (Math.hypot(right, down) < DEAD_ZONE) onPush(0, 0);
    else onPush(right, down);
  };
  const follow = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent) => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const [right, down] = [clientX - left - width / 2, clientY - top - height / 2];
    const reach = Math.max(TRAVEL_PIXELS, Math.hypot(right, down));
    push(right / reach, down / reach);
  };
  return (
    <div
      aria-hidden
      data-stick={name}
      className="pointer-events-auto grid size-28 shrink-0 touch-none place-items-center rounded-full border border-white/40 bg-black/30"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => push(0, 0)}
    >
      <span
        className="grid size-13 place-items-center rounded-full bg-white/85 text-black shadow-lg"
        style={{ translate: `${x * TRAVEL_PIXELS}px ${y * TRAVEL_PIXELS}px` }}
      >
        <Icon className="size-5" />
      </span>
    </div>
  );
}
