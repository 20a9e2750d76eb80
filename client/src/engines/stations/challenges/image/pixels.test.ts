import { expect, it } from "vitest";
import { filtered, PLAIN } from "./pixels";

it.each([
  [{}, [124, 130, 7]],
  [{ brightness: 10 }, [134, 140, 17]],
  [{ contrast: 100 }, [0, 192, 0]],
  [{ invert: true }, [131, 125, 248]],
  [{ channel: "green" }, [130, 130, 130]],
  [{ bit: 1 }, [0, 255, 255]],
  [{ channel: "blue", bit: 0 }, [255, 255, 255]],
  [{ channel: "red", bit: 0 }, [0, 0, 0]],
])("filters a pixel with %o", (filters, colour) => {
  const pixel = Uint8ClampedArray.of(124, 130, 7, 200);
  expect([...filtered(pixel, { ...PLAIN, ...filters })]).toEqual([...colour, 200]);
});
