import { type PointerEvent, useEffectEvent, useLayoutEffect, useRef } from "react";

/** Sides are numbered clockwise from the top of the screen. */
export const OFFSETS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
export const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** By position, so that they sit together on any keyboard layout. */
const LETTERS = ["KeyW", "KeyD", "KeyS", "KeyA"];
/** Anything shorter is a tap that wobbled. */
const SWIPE_PX = 32;
/** A swipe nearer to a diagonal than this is not guessed at, since the wrong way may be a trap. */
const STRAIGHTNESS = 1.3;

export function swipedSide(across: number, down: number): number | null {
  const [wide, tall] = [Math.abs(across), Math.abs(down)];
  if (Math.max(wide, tall) < Math.max(SWIPE_PX, Math.min(wide, tall) * STRAIGHTNESS)) return null;
  if (wide > tall) return across > 0 ? 1 : 3;
  return down > 0 ? 2 : 0;
}

/** Steers by the arrow keys and WASD anywhere on the page, and by swipes on whatever takes the returned props. */
export function useSteering(go: (side: number) => void) {
  const pressed = useRef<{ x: number; y: number } | null>(null);
  const swiped = useRef(false);
  const steer = useEffectEvent(go);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const side = Math.max(ARROWS.indexOf(event.key), LETTERS.indexOf(event.code));
      const busy =
        event.target instanceof Element &&
        event.target.closest("input:not([role=switch]), textarea, select, [role=dialog]");
      if (side < 0 || busy || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      // A held key would run on into a trap.
      if (!event.repeat) steer(side);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return {
    onPointerDown(event: PointerEvent) {
      pressed.current = event.isPrimary ? { x: event.clientX, y: event.clientY } : null;
      swiped.current = false;
    },
    onPointerUp(event: PointerEvent) {
      const from = pressed.current;
      const side = from && swipedSide(event.clientX - from.x, event.clientY - from.y);
      pressed.current = null;
      swiped.current = side !== null;
      if (side !== null) go(side);
    },
    /** A mouse that swipes within one button also clicks it. A click from the keyboard has no `detail`. */
    onClickCapture(event: { detail: number; stopPropagation: () => void }) {
      if (swiped.current && event.detail) event.stopPropagation();
    },
  };
}
