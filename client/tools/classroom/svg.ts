// A little SVG. Letters become outlines, so that no font need be installed and every machine draws the same.
import { fileURLToPath } from "node:url";
import { type Font, openSync } from "fontkit";

export interface Drawing {
  width: number;
  height: number;
  svg: string;
}

function font(name: string): Font {
  const file = import.meta.resolve(`@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`);
  return openSync(fileURLToPath(file)) as Font;
}

const FONTS = { sans: font("inter"), hand: font("caveat"), mono: font("jetbrains-mono") };

interface Lettering {
  face?: keyof typeof FONTS;
  bold?: boolean;
  /** `x` is where the words start, and not their middle. */
  left?: boolean;
}

export function text(
  words: string,
  x: number,
  y: number,
  size: number,
  fill: string,
  style: Lettering = {},
): string {
  const face = FONTS[style.face ?? "sans"];
  const weight = style.bold ? face.unitsPerEm * 0.055 : 0;
  let advance = 0;
  const letters = face.glyphsForString(words).map((glyph) => {
    const outline = glyph.path.translate(advance, 0).toSVG();
    advance += glyph.advanceWidth + weight * 0.6;
    return outline;
  });
  const scale = size / face.unitsPerEm;
  const start = style.left ? x : x - (advance * scale) / 2;
  return `<path transform="translate(${start} ${y}) scale(${scale} ${-scale})" d="${letters.join("")}" fill="${fill}" stroke="${fill}" stroke-width="${weight}"/>`;
}

export function rect(x: number, y: number, width: number, height: number, fill: string, radius = 0): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

export function circle(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

export function line(path: string, stroke: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export function blot(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

/** Several background colours make a gradient, from the top down. */
export function drawing(
  width: number,
  height: number,
  background: string | string[],
  ...shapes: string[]
): Drawing {
  const stops = [background]
    .flat()
    .map((colour, index, all) => `<stop offset="${index / (all.length - 1 || 1)}" stop-color="${colour}"/>`);
  const ground = `<linearGradient id="ground" x2="0" y2="1">${stops.join("")}</linearGradient>${rect(0, 0, width, height, "url(#ground)")}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${ground}${shapes.join("")}</svg>`;
  return { width, height, svg };
}
