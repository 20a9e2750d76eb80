import { expect, test } from "vitest";
import type { Handle } from "../../../api/defuse";
import { createHands } from "./hands";

/** Taps the keys faster than any answer comes, and returns those that reached the server. */
async function tap(keys: number[], wrong?: number): Promise<number[]> {
  const hands = createHands();
  const heard: number[] = [];
  await Promise.all(
    keys.map((key) => {
      const action: Handle = { type: "defuse:action", moduleId: "keypad", action: { do: "press", key } };
      return hands(action, async () => {
        heard.push(key);
        return { ok: true, correct: key === wrong ? false : null, message: null };
      });
    }),
  );
  return heard;
}

test("quick taps all arrive, in order", async () => {
  expect(await tap([3, 1, 4, 2])).toEqual([3, 1, 4, 2]);
});

test("a double tap is one move", async () => {
  expect(await tap([3, 3, 1])).toEqual([3, 1]);
});

test("the taps behind a strike are dropped", async () => {
  expect(await tap([3, 1, 4, 2], 1)).toEqual([3, 1]);
});
