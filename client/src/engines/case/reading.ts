import type { CaseView, Charge, Mark } from "./api";

export type Entry = CaseView["log"][number];

export const PARTS = ["who", "how", "why"] as const;

export function sameCharge(one: Partial<Charge>, other: Charge | null): boolean {
  return PARTS.every((part) => one[part] === other?.[part]);
}

export function pressedLines(play: CaseView) {
  return play.suspects.flatMap((suspect) =>
    suspect.lines.filter(({ status }) => status === "pressed").map((line) => ({ suspect, line })),
  );
}

export function liesLeft(play: CaseView): number {
  return play.suspects.filter(({ status }) => status !== "broken").length;
}

/** Keys that stay the same when old mistakes drop out of the log. A place can be tried again after each break. */
export function keyedLog(log: Entry[]): { key: string; entry: Entry }[] {
  let breaks = 0;
  return log.map((entry) => {
    if (entry.type === "break") breaks += 1;
    const about =
      entry.type === "search" ? [entry.room, entry.place, breaks] : [entry.line.id, entry.evidence.id];
    return { key: about.join("/"), entry };
  });
}

export type Certainty = "sure" | "says" | "pencil";
const CERTAINTY = { sworn: "sure", exhibit: "sure", story: "says", pencil: "pencil" } as const;
export const CERTAINTIES: Certainty[] = ["sure", "says", "pencil"];

/** A cell's marks, surest first, less any that says no more than another of its kind. */
export function marksAt(marks: Mark[], suspect: string, time: number) {
  const here = marks
    .filter((mark) => mark.suspect === suspect && mark.time === time)
    .map((mark) => ({ ...mark, certainty: CERTAINTY[mark.source] }))
    .sort((a, b) => Number(b.alone) - Number(a.alone));
  return CERTAINTIES.flatMap((certainty) =>
    here
      .filter((mark) => mark.certainty === certainty)
      .filter(
        (mark, n, all) => n === all.findIndex((m) => m.room === mark.room && m.companion === mark.companion),
      ),
  );
}
