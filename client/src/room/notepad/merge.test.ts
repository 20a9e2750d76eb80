import { expect, it } from "vitest";
import { followCursor, merge } from "./merge";

it.each([
  ["changes in different places", "owl, moth", "an owl, moth", "owl, moth, newt", "an owl, moth, newt"],
  ["both typing at the end", "1: ", "1: owl", "1: moth", "1: owlmoth"],
  ["a deletion beside a new word", "owl moth", "moth", "owl moth newt", "moth newt"],
  ["a word typed into what the other deleted", "owl moth", "owl and moth", "", "and "],
  ["the same change twice", "ow", "owl", "owl", "owl"],
  ["emoji that begin alike", "🔍", "🔑", "🔒", "🔑🔒"],
])("keeps what both typed: %s", (_, base, mine, theirs, merged) => {
  expect(merge(base, mine, theirs)).toBe(merged);
});

it("keeps the cursor by the same word", () => {
  expect(followCursor(3, "owl", "an owl")).toBe(6);
  expect(followCursor(3, "owl", "owl, moth")).toBe(3);
  expect(followCursor(5, "owl moth", "owl")).toBe(3);
});
