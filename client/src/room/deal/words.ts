import { useTranslation } from "react-i18next";
import type { DealTerms, GameCard } from "../../api/room";

/** An engine names its levels and its `daily`, and may have its own words for any `deal.` key. */
export function useDealWords(game: GameCard) {
  const { t, i18n } = useTranslation([game.engine, "deal"], { nsMode: "fallback" });
  const dates = new Intl.DateTimeFormat(i18n.language, { dateStyle: "medium", timeZone: "UTC" });
  const nameOf = ({ level, day }: Pick<DealTerms, "level" | "day">) => {
    const name = t(`level.${level}.name`);
    return day ? `${t("daily")}, ${dates.format(new Date(day))} · ${name}` : name;
  };
  return { t, nameOf };
}
