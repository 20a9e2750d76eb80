import { expect, test } from "vitest";
import { swipedSide } from "./steering";

test("a swipe goes the way that the finger went", () => {
  expect([swipedSide(5, -60), swipedSide(60, 20), swipedSide(-9, 40), swipedSide(-80, 0)]).toEqual([
    0, 1, 2, 3,
  ]);
});

test("a wobbly tap and a diagonal go nowhere", () => {
  expect([swipedSide(12, -20), swipedSide(70, 65)]).toEqual([null, null]);
});
