import { expect, test } from "vitest";
import type { LockProgress, TeamRecord } from "../../api/lessons";
import { standing } from "./standing";

const MINUTE = 60_000;
const open = (id: string, wrongCount = 0) => ({ id, status: "open", solvedAt: null, wrongCount });
const solved = { id: "first", status: "solved", solvedAt: 2 * MINUTE, wrongCount: 9 };

function after(minutes: number, locks: object[], phase = "playing") {
  const clock = { bankedMs: 0, runningSince: 0, penaltyMs: 10 * MINUTE, limit: null };
  const team = { phase, clock, seats: [], locks: locks as LockProgress[] } as unknown as TeamRecord;
  const { stuck, stuckAt } = standing(team, minutes * MINUTE);
  return stuck && stuckAt.map(({ id }) => id);
}

test("three wrong answers at an open lock make a team stuck there", () => {
  expect(after(3, [solved, open("a", 2)])).toBe(false);
  expect(after(3, [solved, open("a", 3), open("b", 1), open("c", 4)])).toEqual(["c", "a"]);
});

test("so do five minutes without a solve, penalties aside", () => {
  expect(after(6.9, [solved, open("a")])).toBe(false);
  expect(after(7, [solved, open("a")])).toEqual(["a"]);
  expect(after(7, [solved, open("a"), open("b", 1)])).toEqual(["b"]);
  expect(after(7, [solved, open("a"), open("b")])).toEqual([]);
});

test("a team that has finished is not stuck", () => {
  expect(after(30, [open("a", 5)], "finished")).toBe(false);
});
