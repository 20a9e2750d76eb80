import type { TFunction } from "i18next";
import { expect, it } from "vitest";
import type { CaseView, Mark } from "./api";
import { type Entry, keyedLog, marksAt } from "./reading";
import { shareLines } from "./share";

const shown = (type: string, line: string) => ({ type, line: { id: line }, evidence: { id: "e1" } }) as Entry;
const searched = (lead: string | null) => ({ type: "search", room: "study", place: "Safe", lead }) as Entry;

it("tells a second search of a place from the first, whatever has dropped out of the log", () => {
  const log = [shown("miss", "rao.0"), searched(null), shown("break", "rao.1"), searched("rao")];
  const keys = (entries: Entry[]) => keyedLog(entries).map(({ key }) => key);
  expect(new Set(keys(log)).size).toBe(4);
  expect(keys(log.slice(1))).toEqual(keys(log).slice(1));
});

it("shows a cell's marks surest first, and what two sure ones agree on once", () => {
  const mark = (source: Mark["source"], alone = false, time = 2): Mark => ({
    suspect: "rao",
    time,
    room: "study",
    companion: null,
    alone,
    source,
  });
  const marks = [mark("pencil"), mark("story"), mark("sworn"), mark("exhibit", true), mark("story", true, 3)];
  expect(marksAt(marks, "rao", 2).map(({ certainty, alone }) => [certainty, alone])).toEqual([
    ["sure", true],
    ["says", false],
    ["pencil", false],
  ]);
});

it("shares candles, hits and misses, and no name", () => {
  const truth = { who: "rao", how: "hatpin", why: "love" };
  const play = {
    candles: 3,
    mostCandles: 5,
    log: [shown("miss", "rao.0"), shown("break", "rao.1"), searched(null), searched("rao")],
    reveal: { truth, charge: { ...truth, how: "skewer" } },
  } as CaseView;
  expect(shareLines(play, null, ((key: string) => key) as TFunction)).toEqual([
    "🕯️🕯️🕯️⚫⚫",
    "🟥🟩🕸️🔍",
    "accuse.who ✅ accuse.how ❌ accuse.why ✅",
  ]);
});
