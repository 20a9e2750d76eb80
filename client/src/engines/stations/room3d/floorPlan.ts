// Where a player can stand, as a grid, and how to get about on it.
import { Box3, Line3, type Mesh, Triangle, Vector3 } from "three";
import { trianglesOf } from "./geometry";
import type { RoomModel } from "./model";

const RADIUS = 0.22;
/** What lies wholly outside these heights is stepped over, or walked under. */
const [ANKLE, HEAD] = [0.2, 1.7];
const FINEST_CELL = 0.05;
/** A hall, or a model in the wrong units, gets coarser cells and not millions of them. */
const MOST_CELLS_ACROSS = 400;
/** A blocked step is tried again at each of these angles, which is what slides a player along a desk. */
const DEFLECTIONS = [0, 0.5, -0.5, 1, -1, 1.4, -1.4];
const UP = new Vector3(0, 1, 0);

export class FloorPlan {
  private readonly corner: Vector3;
  private readonly cell: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly free: Uint8Array;

  constructor(room: Pick<RoomModel, "bounds" | "floor" | "floorY" | "obstacles">) {
    const size = room.bounds.getSize(new Vector3());
    this.cell = Math.max(FINEST_CELL, Math.max(size.x, size.z) / MOST_CELLS_ACROSS);
    // A blocked border means that no cell's neighbour is off the grid.
    this.corner = room.bounds.min.clone().subScalar(this.cell).setY(0);
    this.columns = Math.ceil(size.x / this.cell) + 2;
    this.rows = Math.ceil(size.z / this.cell) + 2;
    this.free = new Uint8Array(this.columns * this.rows);
    const { min, max } = room.bounds;
    if (!room.floor.length) this.mark(new Triangle(min, min.clone().setX(max.x), max), Infinity, 1);
    for (const triangle of allTriangles(room.floor)) this.mark(triangle, this.cell / 100, 1);
    for (const triangle of allTriangles(room.obstacles)) {
      const heights = [triangle.a, triangle.b, triangle.c].map(({ y }) => y - room.floorY);
      if (Math.max(...heights) > ANKLE && Math.min(...heights) < HEAD) this.mark(triangle, RADIUS, 0);
    }
  }

  /** Sets every cell within `reach` of the triangle, as seen from above. */
  private mark(solid: Triangle, reach: number, value: 0 | 1): void {
    const flat = solid.clone();
    const [a, b, c] = [flat.a.setY(0), flat.b.setY(0), flat.c.setY(0)];
    const edges = [new Line3(a, b), new Line3(b, c), new Line3(c, a)].filter((edge) => edge.distanceSq());
    const { min, max } = new Box3().setFromPoints([a, b, c]).expandByScalar(reach);
    const nearest = new Vector3();
    const span = (from: number, to: number, count: number) =>
      [Math.max(1, Math.floor(from / this.cell)), Math.min(count - 2, Math.floor(to / this.cell))] as const;
    const [left, right] = span(min.x - this.corner.x, max.x - this.corner.x, this.columns);
    const [top, bottom] = span(min.z - this.corner.z, max.z - this.corner.z, this.rows);
    for (let row = top; row <= bottom; row++) {
      for (let index = row * this.columns + left; index <= row * this.columns + right; index++) {
        if (this.free[index] === value) continue;
        const point = this.middle(index);
        const near = (edge: Line3) =>
          edge.closestPointToPoint(point, true, nearest).distanceTo(point) < reach;
        if (flat.containsPoint(point) || edges.some(near)) this.free[index] = value;
      }
    }
  }

  private middle(index: number): Vector3 {
    const [column, row] = [index % this.columns, Math.floor(index / this.columns)];
    return new Vector3(column + 0.5, 0, row + 0.5).multiplyScalar(this.cell).add(this.corner);
  }

  private indexOf({ x, z }: Vector3): number {
    const column = Math.floor((x - this.corner.x) / this.cell);
    return column < 0 || column >= this.columns
      ? -1
      : Math.floor((z - this.corner.z) / this.cell) * this.columns + column;
  }

  isFree(point: Vector3): boolean {
    return this.free[this.indexOf(point)] === 1;
  }

  /** The place itself if a player can stand there, or else the closest where one can. */
  nearestFree(point: Vector3): Vector3 {
    if (this.isFree(point)) return point.clone();
    const cells = [...this.free.keys()].filter((index) => this.free[index]);
    return cells.length ? this.middle(this.closest(cells, point)).setY(point.y) : point.clone();
  }

  private closest(cells: Iterable<number>, point: Vector3): number {
    let [best, least] = [0, Infinity];
    for (const index of cells) {
      const distance = this.middle(index).distanceToSquared(point);
      if (distance < least) [best, least] = [index, distance];
    }
    return best;
  }

  /** Moves `point` by as much of `step` as it can. */
  slide(point: Vector3, step: Vector3): void {
    const parts = Math.ceil(step.length() / this.cell);
    for (let part = 0; part < parts; part++) {
      const tries = DEFLECTIONS.map((angle) =>
        step
          .clone()
          .applyAxisAngle(UP, angle)
          .multiplyScalar(Math.cos(angle) / parts)
          .add(point),
      );
      point.copy(tries.find((next) => this.isFree(next)) ?? point);
    }
  }

  private isClear(from: Vector3, to: Vector3): boolean {
    const steps = Math.ceil((from.distanceTo(to) / this.cell) * 2);
    const point = new Vector3();
    for (let step = 1; step < steps; step++)
      if (!this.isFree(point.lerpVectors(from, to, step / steps))) return false;
    return true;
  }

  /** The corners of a walk to the reachable place nearest to `to`. */
  route(from: Vector3, to: Vector3): Vector3[] {
    const start = this.indexOf(from);
    const cameFrom = new Map([[start, start]]);
    // A map's iterator reaches what is added during the loop, so this searches breadth first.
    for (const index of cameFrom.keys()) {
      for (const next of [index - 1, index + 1, index - this.columns, index + this.columns]) {
        if (this.free[next] && !cameFrom.has(next)) cameFrom.set(next, index);
      }
    }
    const cells: Vector3[] = [];
    for (
      let index = this.closest(cameFrom.keys(), to);
      index !== start;
      index = cameFrom.get(index) ?? start
    ) {
      cells.unshift(this.middle(index).setY(from.y));
    }
    const corners: Vector3[] = [];
    for (const [at, cell] of cells.entries()) {
      const next = cells[at + 1];
      if (!next || !this.isClear(corners.at(-1) ?? from, next)) corners.push(cell);
    }
    return corners;
  }
}

function* allTriangles(meshes: Mesh[]): Generator<Triangle> {
  for (const mesh of meshes) yield* trianglesOf(mesh);
}
