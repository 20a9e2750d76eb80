export const CHANNELS = ["all", "red", "green", "blue"] as const;

export interface Filters {
  /** Added to each level. */
  brightness: number;
  /** From -20 to 100. Each 20 doubles the distance from mid-grey. */
  contrast: number;
  invert: boolean;
  channel: (typeof CHANNELS)[number];
  /** The one bit to show, with 0 the lowest. */
  bit: number | null;
}

export const PLAIN: Filters = { brightness: 0, contrast: 0, invert: false, channel: "all", bit: null };

const gainOf = ({ contrast }: Filters) => 2 ** (contrast / 20);

/** A new RGBA array. One colour alone is shown as grey, which is easier to read than dark blue. */
export function filtered(source: Uint8ClampedArray, filters: Filters): Uint8ClampedArray<ArrayBuffer> {
  const { brightness, invert, channel, bit } = filters;
  const levels = Uint8ClampedArray.from({ length: 256 }, (_, stored) => {
    const picked = bit === null ? stored : ((stored >> bit) & 1) * 255;
    const level = (picked + brightness - 128) * gainOf(filters) + 128;
    return invert ? 255 - level : level;
  });
  const only = CHANNELS.indexOf(channel) - 1;
  const result = new Uint8ClampedArray(source);
  for (let pixel = 0; pixel < source.length; pixel += 4) {
    for (let colour = 0; colour < 3; colour++) {
      result[pixel + colour] = levels[source[pixel + (only < 0 ? colour : only)] ?? 0] ?? 0;
    }
  }
  return result;
}

/** As near as CSS comes, for a picture whose pixels may not be read. */
export function cssFilter(filters: Filters): string {
  return `brightness(${128 / Math.max(1, 128 - filters.brightness)}) contrast(${gainOf(filters)}) invert(${Number(filters.invert)})`;
}

/** Rejects if the picture's site does not allow it. */
export async function readPixels(src: string): Promise<ImageData> {
  const picture = Object.assign(new Image(), { crossOrigin: "anonymous", src });
  await picture.decode();
  const { naturalWidth: width, naturalHeight: height } = picture;
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) throw new Error("There is no canvas.");
  // A colour profile would change the lowest bits.
  context.drawImage(
    await createImageBitmap(picture, { colorSpaceConversion: "none" }).catch(() => picture),
    0,
    0,
  );
  return context.getImageData(0, 0, width, height);
}
