import { expect, test } from "vitest";
import { dialSteps, flashAt, secondsLeft } from "./timing";

const running = { bankedMs: 20_000, runningSince: 1_000_000, penaltyMs: 0, limit: null };

test("the display counts time played, at the fuse's rate", () => {
  const fuse = { leftMs: 100_000, since: 20_000, rate: 1.25 };
  expect(secondsLeft(fuse, running, 1_000_000)).toBe(100);
  expect(secondsLeft(fuse, running, 1_008_000)).toBe(90);
  expect(secondsLeft(fuse, running, 1_079_999)).toBe(1);
  expect(secondsLeft(fuse, running, 2_000_000)).toBe(0);
});

test("the display stands still while the room's clock waits", () => {
  const fuse = { leftMs: 100_000, since: 5_000, rate: 1 };
  expect(secondsLeft(fuse, { ...running, runningSince: null }, 9_000_000)).toBe(85);
});

test("the dial waits on its first figure if this device's time is a little behind", () => {
  const face = { downAt: 5000, dwellMs: 1500 };
  expect([4700, 6499, 6500, 14_000].map((now) => dialSteps(face, now))).toEqual([0, 0, 1, 6]);
});

test("a run rests, shows each flash with dark between, and starts again", () => {
  const seen = [0, 2000, 2700, 3000, 3700, 4000, 6000].map((ms) => flashAt(2, ms));
  expect(seen).toEqual([null, 0, null, 1, null, null, 0]);
});
