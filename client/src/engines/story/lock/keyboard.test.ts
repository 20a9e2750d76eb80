import { expect, test } from "vitest";
import { keyboardFor, withDecimalPoint, withSignFlipped } from "./keyboard";

test.each([
  ["code", "4 digits", "numeric"],
  ["code", "A 6-digit combination", "numeric"],
  ["code", "2 letters, then 3 digits", "text"],
  ["code", "4 digits, as HH:MM", "text"],
  ["code", "Roman numerals", "text"],
  ["code", "", "text"],
  ["text", "The digits, spelt out", "text"],
  ["number", "Degrees", "decimal"],
] as const)("a %s lock that asks for “%s” gets the %s keyboard", (inputType, format, keyboard) => {
  expect(keyboardFor({ inputType, format })).toBe(keyboard);
});

test("the sign flips both ways", () => {
  expect(["40", "-40", "−40", "+4", ""].map(withSignFlipped)).toEqual(["-40", "40", "40", "-4", "-"]);
});

test("a comma is a point only where decimals are written so", () => {
  expect(withDecimalPoint("3,5", "de-DE")).toBe("3.5");
  expect(withDecimalPoint("3,500", "en-GB")).toBe("3,500");
});
