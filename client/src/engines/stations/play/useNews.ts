import { useEffect, useEffectEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { StationsView } from "../../../api/stations";
import { announce, toast } from "../../../ui";
import { placeName } from "../names";

/** Tells of what a team-mate has solved, and of what each solve unlocks. */
export function useNews({ stations, escaped }: StationsView, openId: string | null): void {
  const { t } = useTranslation("stations");
  const before = useRef(stations);
  const tell = useEffectEvent(() => {
    const changed = stations.filter(({ status }, index) => status !== before.current[index]?.status);
    before.current = stations;
    if (escaped) return;
    for (const { id, title, status, reward } of changed) {
      if (status !== "solved") continue;
      const news = t(reward ? "news.rewarded" : "news.solved", { title, reward });
      if (id === openId) announce(news);
      else toast(news);
    }
    const places = changed.filter(({ status }) => status === "open").map(({ id }) => placeName(id, t));
    if (places.length) toast(t("news.unlocked", { places: places.join(", ") }));
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new view may hold news
  useEffect(() => tell(), [stations]);
}
