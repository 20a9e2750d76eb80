import { expect, it } from "vitest";
import { tidyCode } from "./codes";

it.each([
  " k7 mrx ",
  "Ｋ７ＭＲＸ",
  "“K7MRX”.",
  "\u200bK7MRX",
  "https://example.org:8443/escape/join/K7MRX",
  "example.org/?lang=cy&room=k7mrx",
])("finds the code in %s", (typed) => {
  expect(tidyCode(typed)).toBe("K7MRX");
});
