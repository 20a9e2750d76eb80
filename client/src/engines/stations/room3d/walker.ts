import { MathUtils, Vector2, Vector3 } from "three";
import type { FloorPlan } from "./floorPlan";
import { lookingAt, turnBetween, type Viewpoint } from "./viewpoint";

export const EYE_HEIGHT = 1.55;
const METRES_A_SECOND = 2.6;
const STICK_RADIANS_A_SECOND = 2;
const STEEPEST = 1.35;
/** How fast the head turns to what a walk is for. */
const GLANCE_RATE = 6;
const UP = new Vector3(0, 1, 0);

/** The player's body. In both of its inputs, x is to the right and y is down the screen, from -1 to 1. */
export class Walker {
  readonly move = new Vector2();
  readonly look = new Vector2();
  private route: Vector3[] = [];
  private facing?: Vector3;

  constructor(
    private readonly plan: FloorPlan,
    readonly view: Viewpoint,
  ) {}

  get busy(): boolean {
    return Boolean(this.move.lengthSq() || this.look.lengthSq() || this.route.length || this.facing);
  }

  turn(right: number, down: number): void {
    this.facing = undefined;
    this.view.yaw -= right;
    this.view.pitch = MathUtils.clamp(this.view.pitch - down, -STEEPEST, STEEPEST);
  }

  walkTo(place: Vector3, facing?: Vector3): void {
    this.route = this.plan.route(this.view.position, place);
    this.facing = facing;
  }

  stop(): void {
    this.move.set(0, 0);
    this.look.set(0, 0);
    this.route = [];
    this.facing = undefined;
  }

  /** With `jump`, a walk to a chosen place takes no time. */
  advance(seconds: number, jump: boolean): void {
    const { view, move, look } = this;
    const swing = STICK_RADIANS_A_SECOND * seconds;
    if (look.lengthSq()) this.turn(look.x * swing, look.y * swing * 0.6);
    if (move.lengthSq()) {
      this.route = [];
      this.facing = undefined;
      const step = new Vector3(move.x, 0, move.y).clampLength(0, 1).applyAxisAngle(UP, view.yaw);
      this.plan.slide(view.position, step.multiplyScalar(METRES_A_SECOND * seconds));
    }
    this.follow(jump ? Infinity : METRES_A_SECOND * seconds);
    if (this.facing) this.glance(this.facing, jump ? 1 : 1 - Math.exp(-GLANCE_RATE * seconds));
  }

  private follow(metres: number): void {
    const [corner] = this.route;
    if (!corner) return;
    const distance = this.view.position.distanceTo(corner);
    if (distance > metres) return void this.view.position.lerp(corner, metres / distance);
    this.view.position.copy(corner);
    this.route.shift();
    this.follow(metres - distance);
  }

  private glance(target: Vector3, share: number): void {
    const wanted = lookingAt(this.view.position, target);
    const [yaw, pitch] = [turnBetween(this.view.yaw, wanted.yaw), wanted.pitch - this.view.pitch];
    this.view.yaw += yaw * share;
    this.view.pitch += pitch * share;
    if (!this.route.length && Math.hypot(yaw, pitch) < 0.01) this.facing = undefined;
  }
}
