// What the room is made of, before it is lit.
import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  Matrix4,
  PlaneGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";

export type Triple = [number, number, number];

/** A shape that is lit at its corners. */
export interface Solid {
  geometry: BufferGeometry;
  colour: Color;
  /** A picture from the shared sheet of prints. */
  print?: string;
  /** It gives light, so none is baked onto it. */
  glows?: boolean;
}

/** A stretch of a surface, in metres from its top left corner. */
export type Patch = [left: number, top: number, width: number, height: number];

/** A large flat face, which has its light painted into a texture. */
export interface Surface {
  matrix: Matrix4;
  width: number;
  height: number;
  /** What is left once windows and doors are cut out. */
  patches?: Patch[];
  /** The texture that it shares. */
  sheet: string;
  pixelsPerMetre: number;
  lightSamplesPerMetre: number;
  paint: (across: number, down: number, colour: Color) => void;
}

/** One object in the file. */
export interface Part {
  name: string;
  children: Part[];
  solids: Solid[];
  surfaces: Surface[];
  origin?: Vector3;
  /** A texture of its own, with UVs from 0 to 1. */
  picture?: string;
  camera?: Matrix4;
  extras?: Record<string, number>;
}

export function addPart(parent: Part | null, name: string, rest: Partial<Part> = {}): Part {
  const part = { name, children: [], solids: [], surfaces: [], ...rest };
  parent?.children.push(part);
  return part;
}

export function allParts(part: Part): Part[] {
  return [part, ...part.children.flatMap(allParts)];
}

export const isCollider = (part: Part) => part.name.startsWith("col_");

/** A long side is cut into lengths of about this, so that light can vary along it. */
const SEGMENT = 0.7;
const segments = (length: number) => Math.ceil(length / SEGMENT);

/** A place to build at. Whatever is built there faces its +z. */
export class Pen {
  readonly part: Part;
  readonly matrix: Matrix4;

  constructor(part: Part, matrix = new Matrix4()) {
    this.part = part;
    this.matrix = matrix;
  }

  at(position: Triple, yaw = 0, pitch = 0, roll = 0): Pen {
    const step = new Matrix4()
      .makeRotationFromEuler(new Euler(pitch, yaw, roll, "YXZ"))
      .setPosition(...position);
    return new Pen(this.part, this.matrix.clone().multiply(step));
  }

  /** The same place, in a new object inside this one. */
  child(name: string, rest: Partial<Part> = {}): Pen {
    return new Pen(addPart(this.part, name, rest), this.matrix);
  }

  /** As `child`, for an object with no mesh of its own. */
  empty(name: string, rest: Partial<Part> = {}): Pen {
    return this.child(name, { origin: new Vector3().setFromMatrixPosition(this.matrix), ...rest });
  }

  shape(geometry: BufferGeometry, centre: Triple, colour: string, rest: Partial<Solid> = {}): void {
    geometry.translate(...centre).applyMatrix4(this.matrix);
    this.part.solids.push({ geometry, colour: new Color(colour), ...rest });
  }

  box([x, y, z]: Triple, centre: Triple, colour: string): void {
    this.shape(new BoxGeometry(x, y, z, segments(x), segments(y), segments(z)), centre, colour);
  }

  /** A pad whose outline has corners of that radius, and whose edges are fully round. */
  cushion([x, y, z]: Triple, radius: number, centre: Triple, colour: string): void {
    const geometry = new RoundedBoxGeometry(x, y, radius * 2, 1, radius).deleteAttribute("uv");
    this.shape(mergeVertices(geometry).scale(1, 1, z / (radius * 2)), centre, colour);
  }

  /** An upright tube, with no ends. */
  tube(top: number, bottom: number, height: number, centre: Triple, colour: string, sides = 6): void {
    this.shape(new CylinderGeometry(top, bottom, height, sides, 1, true), centre, colour);
  }

  dome(size: Triple, centre: Triple, colour: string): void {
    this.shape(new SphereGeometry(0.5, 7, 2, 0, Math.PI * 2, 0, Math.PI / 2).scale(...size), centre, colour);
  }

  quad(width: number, height: number, centre: Triple, colour: string, rest: Partial<Solid> = {}): void {
    this.shape(new PlaneGeometry(width, height), centre, colour, rest);
  }

  print(print: string, width: number, height: number, centre: Triple, glows = false): void {
    this.quad(width, height, centre, "white", { print, glows });
  }

  surface(surface: Omit<Surface, "matrix">): void {
    this.part.surfaces.push({ ...surface, matrix: this.matrix });
  }

  /** A station's `_screen` here, and its `_cam` in front. */
  screen(width: number, height: number, picture: string, distance: number): void {
    const { name } = this.part;
    this.child(`${name}_screen`, { picture }).quad(width, height, [0, 0, 0], "white", { glows: true });
    this.child(`${name}_cam`, { camera: this.at([0, 0, distance]).matrix });
  }
}

/** A number from 0 to 1 that depends only on its arguments, so that every build is the same. */
export function noise(a: number, b = 0): number {
  let mixed = Math.imul(a ^ 0x9e3779b9, 0x85ebca6b) ^ Math.imul(b + 0x7f4a7c15, 0xc2b2ae35);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

/** Noise that changes gently between whole numbers. */
export function smoothNoise(x: number, y: number): number {
  const [i, j] = [Math.floor(x), Math.floor(y)];
  const row = (at: number) => noise(i, at) * (1 - (x - i)) + noise(i + 1, at) * (x - i);
  return row(j) * (1 - (y - j)) + row(j + 1) * (y - j);
}
