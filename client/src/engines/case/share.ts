import type { TFunction } from "i18next";
import type { CaseView } from "./api";
import { type Entry, PARTS } from "./reading";

function square(entry: Entry): string {
  if (entry.type === "search") return entry.lead ? "🔍" : "🕸️";
  return entry.type === "break" ? "🟩" : "🟥";
}

/** How the table fared, with nobody and nothing named. */
export function shareLines(play: CaseView, _room: unknown, t: TFunction): string[] {
  const { candles, mostCandles, log, reveal } = play;
  const verdict = reveal
    ? PARTS.map(
        (part) => `${t(`accuse.${part}`)} ${reveal.charge[part] === reveal.truth[part] ? "✅" : "❌"}`,
      )
    : [];
  return [
    "🕯️".repeat(candles) + "⚫".repeat(mostCandles - candles),
    log.map(square).join(""),
    verdict.join(" "),
  ].filter(Boolean);
}
