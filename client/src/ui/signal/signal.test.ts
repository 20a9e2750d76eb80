import { expect, test } from "vitest";
import { beatAt, beatsOf } from "./signal";

/** The light drawn as text, one character to each quarter of a second. */
function trace(pattern: string, quarters: number): string {
  const marks = { on: "#", off: "_", rest: "z" };
  const beats = beatsOf(pattern);
  return Array.from({ length: quarters }, (_, index) => marks[beatAt(beats, index * 250).light]).join("");
}

test("a message flashes, rests for three seconds and repeats", () => {
  expect(trace("./-.", 28)).toBe("#____###_#zzzzzzzzzzzz#____#");
});

test("each slash is a second of dark, and spaces and outer slashes are nothing", () => {
  expect(trace("/. // - ./", 15)).toBe("#________###_#z");
});

test("a late look finds what is left of the beat", () => {
  expect(beatAt(beatsOf("-"), 3750 * 4 + 700)).toEqual({ light: "on", ms: 50 });
});

test("the light is dark until the start", () => {
  expect(beatAt(beatsOf("."), -400)).toEqual({ light: "off", ms: 400 });
});

test("an empty message never lights", () => {
  expect(trace("", 14)).toBe("z".repeat(14));
});
