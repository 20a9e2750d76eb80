// Textures that several things share: lit surfaces, and small prints.

import potpack from "potpack";
import sharp from "sharp";
import { Color, Vector3 } from "three";
import { expose, type Light } from "./light.ts";
import type { Surface } from "./parts.ts";
import type { Drawing } from "./svg.ts";

/** A rectangle of a sheet, as shares of its width and height. */
export type Region = [left: number, top: number, width: number, height: number];

export interface Sheet<Key> {
  webp: Uint8Array;
  regions: Map<Key, Region>;
}

interface Tile {
  width: number;
  height: number;
  rgb: Uint8Array;
}

/** Each tile's edge is repeated this far, so that neighbours do not bleed into it at a distance. */
const MARGIN = 4;
const RAW = { channels: 3 } as const;

async function pack<Key>(tiles: Map<Key, Tile>, quality: number): Promise<Sheet<Key>> {
  const boxes = [...tiles].map(([key, tile]) => ({
    key,
    tile,
    x: 0,
    y: 0,
    w: tile.width + MARGIN * 2,
    h: tile.height + MARGIN * 2,
  }));
  const { w: width, h: height } = potpack(boxes);
  const rgb = new Uint8Array(width * height * 3).fill(128);
  const regions = new Map<Key, Region>();
  for (const { key, tile, x, y, w, h } of boxes) {
    const padded = await sharp(tile.rgb, { raw: { width: tile.width, height: tile.height, ...RAW } })
      .extend({ top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN, extendWith: "copy" })
      .toBuffer();
    for (let row = 0; row < h; row++) {
      rgb.set(padded.subarray(row * w * 3, (row + 1) * w * 3), ((y + row) * width + x) * 3);
    }
    regions.set(key, [(x + MARGIN) / width, (y + MARGIN) / height, tile.width / width, tile.height / height]);
  }
  const webp = await sharp(rgb, { raw: { width, height, ...RAW } })
    .webp({ quality, smartSubsample: true })
    .toBuffer();
  return { webp, regions };
}

export async function printSheet(prints: Record<string, Drawing>): Promise<Sheet<string>> {
  const tiles = new Map<string, Tile>();
  for (const [name, { width, height, svg }] of Object.entries(prints)) {
    tiles.set(name, { width, height, rgb: await sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer() });
  }
  return pack(tiles, 82);
}

export function pointOn({ width, height, matrix }: Surface, across: number, down: number): Vector3 {
  return new Vector3(across - width / 2, height / 2 - down, 0).applyMatrix4(matrix);
}

/** Soft light is kept as bytes while it is smoothed and enlarged, at this many steps to a unit. */
const STEPS = 150;

async function softLight(surface: Surface, normal: Vector3, light: Light, size: [number, number]) {
  const width = Math.ceil(surface.width * surface.lightSamplesPerMetre);
  const height = Math.ceil(surface.height * surface.lightSamplesPerMetre);
  const samples = new Uint8ClampedArray(width * height * 3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const point = pointOn(
        surface,
        ((x + 0.5) / width) * surface.width,
        ((y + 0.5) / height) * surface.height,
      );
      // Each block of nine samples uses nine ray patterns, which the blur then averages.
      const jitter = ((((x % 3) + (y % 3) * 3) * 4) % 9) / 9 + 1 / 18;
      light
        .soft(point, normal, jitter)
        .multiplyScalar(STEPS)
        .toArray(samples, (y * width + x) * 3);
    }
  }
  const raw = { width, height, ...RAW };
  const even = await sharp(samples, { raw }).blur().toBuffer();
  return sharp(even, { raw })
    .resize(...size, { fit: "fill", kernel: "cubic" })
    .blur(2)
    .toBuffer();
}

async function bake(surface: Surface, light: Light): Promise<Tile> {
  const width = Math.round(surface.width * surface.pixelsPerMetre);
  const height = Math.round(surface.height * surface.pixelsPerMetre);
  const normal = new Vector3(0, 0, 1).transformDirection(surface.matrix);
  const rgb = await softLight(surface, normal, light, [width, height]);
  const [paint, lit] = [new Color(), new Color()];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [across, down] = [((x + 0.5) / width) * surface.width, ((y + 0.5) / height) * surface.height];
      const at = (y * width + x) * 3;
      lit.fromArray(rgb, at).multiplyScalar(1 / STEPS);
      light.addSun(pointOn(surface, across, down), normal, lit);
      surface.paint(across, down, paint);
      expose(lit.multiply(paint)).convertLinearToSRGB().multiplyScalar(255).toArray(rgb, at);
    }
  }
  return { width, height, rgb };
}

export async function surfaceSheet(surfaces: Surface[], light: Light): Promise<Sheet<Surface>> {
  const tiles = new Map<Surface, Tile>();
  for (const surface of surfaces) tiles.set(surface, await bake(surface, light));
  return pack(tiles, 90);
}
