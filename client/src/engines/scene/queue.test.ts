import { expect, test } from "vitest";
import { inOrder } from "./queue";

test("actions go one at a time, and a run of adjustments sends only its last", async () => {
  const sent = [];
  let underWay = 0;
  const act = inOrder(async (action) => {
    sent.push(action.setting ?? action.type);
    expect(++underWay).toBe(1);
    await Promise.resolve();
    underWay--;
    return { ok: true };
  });
  const adjust = (at) => act({ type: "scene:adjust", setting: [at] });
  await Promise.all([adjust(1), adjust(2), act({ type: "scene:hint" }), adjust(3), adjust(4)]);
  await adjust(5);
  expect(sent).toEqual([[2], "scene:hint", [4], [5]]);
});
