// Works out how much light reaches a point: lamps, daylight and sun with their shadows, and a bounce that corners shade.
import { type BufferGeometry, Color, FrontSide, Quaternion, Ray, Vector3 } from "three";
import { MeshBVH, SAH } from "three-mesh-bvh";
import { HALF_WIDTH, HEIGHT, LAMPS, WALL_THICKNESS, WINDOWS } from "./plan.ts";

interface Source {
  centre: Vector3;
  facing: Vector3;
  size: Vector3;
  power: Color;
}

const SOURCES: Source[] = [
  ...LAMPS.map(({ x, z }) => ({
    centre: new Vector3(x, HEIGHT - 0.06, z),
    facing: new Vector3(0, -1, 0),
    size: new Vector3(0.8, 0, 0.8),
    power: new Color(1.75, 1.68, 1.55),
  })),
  ...WINDOWS.centres.map((z) => ({
    centre: new Vector3(0.08 - HALF_WIDTH, 1.6, z),
    facing: new Vector3(1, 0, 0),
    size: new Vector3(0, 1, WINDOWS.width),
    power: new Color(0.95, 1.08, 1.25),
  })),
];
const TO_SUN = new Vector3(-0.72, 0.52, 0.36).normalize();
const SUNLIGHT = new Color(2.3, 1.95, 1.35);
const BOUNCE = new Color(0.52, 0.52, 0.51);
/** The ceiling has only bounced light, so it is given more. */
const UPLIGHT = 0.45;
const BOUNCE_REACH = 1;
const RAYS = 12;
const GOLDEN = 0.6180339887;
const LIFT = 0.006;
const UP = new Vector3(0, 0, 1);

export class Light {
  private readonly tree: MeshBVH;
  private readonly ray = new Ray();
  private readonly turn = new Quaternion();
  private readonly shares = new Float64Array(SOURCES.length);

  constructor(occluders: BufferGeometry) {
    this.tree = new MeshBVH(occluders, { strategy: SAH, targetLeafSize: 4 });
  }

  /** Everything but the sun. `jitter`, from 0 to 1, turns the pattern of rays so that neighbours average out. */
  soft(point: Vector3, normal: Vector3, jitter: number): Color {
    this.ray.origin.copy(point).addScaledVector(normal, LIFT);
    const bounce = this.openness(normal, jitter) * (1 + UPLIGHT * Math.max(0, -normal.y));
    return this.direct(normal, jitter).add(BOUNCE.clone().multiplyScalar(bounce));
  }

  /** Adds the sun, whose shadows are sharp. */
  addSun(point: Vector3, normal: Vector3, light: Color): void {
    const slant = normal.dot(TO_SUN);
    const distance = (-HALF_WIDTH - WALL_THICKNESS - point.x) / TO_SUN.x;
    const [y, z] = [point.y + TO_SUN.y * distance, point.z + TO_SUN.z * distance];
    if (slant <= 0 || y < WINDOWS.sill || y > WINDOWS.top) return;
    if (!WINDOWS.centres.some((centre) => Math.abs(z - centre) < WINDOWS.width / 2)) return;
    this.ray.origin.copy(point).addScaledVector(normal, LIFT);
    this.ray.direction.copy(TO_SUN);
    if (!this.hit(distance)) light.add(SUNLIGHT.clone().multiplyScalar(slant));
  }

  private hit(far: number): { distance: number } | null {
    return this.tree.raycastFirst(this.ray, FrontSide, 0, far);
  }

  /** The exact unshadowed light, dimmed by the share of rays that are blocked. Brighter sources get more rays. */
  private direct(normal: Vector3, jitter: number): Color {
    const { origin, direction } = this.ray;
    const light = new Color(0, 0, 0);
    let total = 0;
    for (const [index, { centre, facing, power }] of SOURCES.entries()) {
      const squared = direction.subVectors(centre, origin).lengthSq();
      direction.normalize();
      const share =
        (Math.max(0, direction.dot(normal)) * Math.max(0, -direction.dot(facing))) / (squared + 0.6);
      light.add(power.clone().multiplyScalar(share));
      total += share;
      this.shares[index] = total;
    }
    let clear = 0;
    for (let ray = 0; ray < RAYS; ray++) {
      const source = SOURCES[this.shares.findIndex((sum) => sum > ((ray + jitter) / RAYS) * total)];
      if (!source) continue;
      const [a, b] = [((ray * GOLDEN + jitter) % 1) - 0.5, ((ray * 0.755 + jitter * 7) % 1) - 0.5];
      const far = direction.set(a, a, b).multiply(source.size).add(source.centre).sub(origin).length();
      direction.divideScalar(far);
      if (!this.hit(far)) clear++;
    }
    return light.multiplyScalar(clear / RAYS);
  }

  private openness(normal: Vector3, jitter: number): number {
    this.turn.setFromUnitVectors(UP, normal);
    let shade = 0;
    for (let ray = 0; ray < RAYS; ray++) {
      const out = Math.sqrt((ray + ((jitter * 7) % 1)) / RAYS);
      const angle = (ray * GOLDEN + jitter) * Math.PI * 2;
      this.ray.direction
        .set(out * Math.cos(angle), out * Math.sin(angle), Math.sqrt(1 - out * out))
        .applyQuaternion(this.turn);
      const hit = this.hit(BOUNCE_REACH);
      if (hit) shade += 1 - (hit.distance / BOUNCE_REACH) ** 2;
    }
    return 1 - (0.92 * shade) / RAYS;
  }
}

/** Eases the brightest light towards white, as film does, so that sunlit wood keeps its colour. */
export function expose(colour: Color): Color {
  const ease = (value: number) => (value < 0.6 ? value : 1 - 0.4 * Math.exp((0.6 - value) / 0.4));
  return colour.setRGB(ease(colour.r), ease(colour.g), ease(colour.b));
}
