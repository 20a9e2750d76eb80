// The keyboard, the mouse and touches on the room itself. The sticks are in Stick.tsx.
import { Vector2 } from "three";
import type { Stage } from "./stage";

/** By position, so that the same four keys walk on any layout. */
const STEPS: Record<string, [x: number, y: number]> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
const LOCKED_RADIANS_A_PIXEL = 0.0024;
const DRAG_RADIANS_A_PIXEL = 0.004;
/** A press that wanders further than this is a drag, and not a tap. */
const TAP_PIXELS = 8;

export class Controls {
  private readonly stop = new AbortController();
  private readonly held = new Set<string>();
  private press?: { id: number; start: Vector2; last: Vector2; dragged: boolean };
  private tapped = false;
  private touched = false;
  private wasLocked = false;
  /** Browsers can report one huge jump as the lock begins. */
  private settling = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly stage: Stage,
    private readonly mayLock: () => boolean,
    onLock: (locked: boolean) => void,
  ) {
    const { stop } = this;
    addEventListener("keydown", (event) => this.keyDown(event), stop);
    addEventListener("keyup", ({ code }) => this.held.delete(code) && this.steer(), stop);
    addEventListener("blur", () => this.letGo(), stop);
    canvas.addEventListener("pointerdown", (event) => this.pointerDown(event), stop);
    canvas.addEventListener("pointermove", (event) => this.pointerMove(event), stop);
    canvas.addEventListener("pointerup", (event) => this.pointerUp(event), stop);
    canvas.addEventListener("pointercancel", (event) => this.pointerUp(event), stop);
    canvas.addEventListener("pointerleave", () => stage.aimThrough(), stop);
    // Acting on the click, and not before it, keeps a tap from also landing on the panel that it opens.
    canvas.addEventListener("click", (event) => this.click(event), stop);
    const lockChanged = () => {
      this.settling = true;
      stage.aimThrough();
      onLock(this.locked);
    };
    document.addEventListener("pointerlockchange", lockChanged, stop);
  }

  private get locked(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  /** Frees the mouse for a panel. */
  suspend(): void {
    this.wasLocked ||= this.locked;
    this.letGo();
    if (this.locked) document.exitPointerLock();
  }

  resume(): void {
    if (this.wasLocked) void this.lock();
    this.wasLocked = false;
  }

  dispose(): void {
    this.suspend();
    this.stop.abort();
  }

  private async lock(): Promise<boolean> {
    if (!this.mayLock()) return false;
    try {
      await this.canvas.requestPointerLock();
      return true;
    } catch {
      return false;
    }
  }

  private keyDown(event: KeyboardEvent): void {
    if (document.querySelector("[role=dialog]") || event.ctrlKey || event.metaKey || event.altKey) {
      this.letGo();
      return;
    }
    if (event.code === "Escape" && this.locked) document.exitPointerLock();
    if (event.code === "KeyE" && !event.repeat) this.stage.use();
    if (!(event.code in STEPS)) return;
    event.preventDefault();
    this.held.add(event.code);
    this.steer();
  }

  private steer(): void {
    const move = this.stage.walker.move.set(0, 0);
    for (const code of this.held) move.add(new Vector2(...(STEPS[code] ?? [])));
    this.stage.wake();
  }

  private letGo(): void {
    if (!this.held.size) return;
    this.held.clear();
    this.steer();
  }

  private aimAt({ clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    this.stage.aimThrough(
      new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2),
    );
  }

  private turn(right: number, down: number): void {
    if (!this.stage.walking) return;
    this.stage.walker.turn(right, down);
    this.stage.wake();
  }

  private pointerDown(event: PointerEvent): void {
    if (this.press || event.button) return;
    const start = new Vector2(event.clientX, event.clientY);
    this.press = { id: event.pointerId, start, last: start, dragged: false };
    this.touched = event.pointerType !== "mouse";
    if (!this.locked) this.canvas.setPointerCapture(event.pointerId);
  }

  private pointerMove(event: PointerEvent): void {
    const { press } = this;
    // A card has come up by itself, such as a knock, and its buttons need the mouse.
    if (this.locked && document.querySelector("[role=dialog]")) document.exitPointerLock();
    else if (this.locked) {
      const rate = this.settling ? 0 : LOCKED_RADIANS_A_PIXEL;
      this.settling = false;
      this.turn(event.movementX * rate, event.movementY * rate);
    } else if (press?.id === event.pointerId) {
      const point = new Vector2(event.clientX, event.clientY);
      press.dragged ||= point.distanceTo(press.start) > TAP_PIXELS;
      if (!press.dragged) return;
      // The room follows the finger, as a map does.
      const { x, y } = press.last.clone().sub(point).multiplyScalar(DRAG_RADIANS_A_PIXEL);
      press.last = point;
      this.turn(x, y);
    } else if (event.pointerType === "mouse") this.aimAt(event);
  }

  private pointerUp({ pointerId }: PointerEvent): void {
    if (this.press?.id !== pointerId) return;
    this.tapped = !this.press.dragged;
    this.press = undefined;
  }

  private async click(event: MouseEvent): Promise<void> {
    const { stage, touched } = this;
    if (!this.tapped || !stage.walking) return;
    if (!this.locked) this.aimAt(event);
    const done = stage.use() || (!touched && !this.locked && (await this.lock()));
    if (!done) stage.walk();
    if (touched) stage.aimThrough();
  }
}
