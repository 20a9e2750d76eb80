import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { announce, toast, useOnChange } from "../../../ui";
import type { StationsView, StationView } from "../api";
import { placeName } from "../names";
import type { PlayProps } from "./actions";

type Send = PlayProps["send"];

const paidFor = (station?: StationView) => (station ? station.hints.length - station.hintsGiven : 0);

/**
 * Tells of what a team-mate has solved and what that unlocks, and of whatever else has cost the team time.
 * Returns the `send` to use, through which it learns what is this player's own doing.
 */
export function useNews(play: StationsView, openId: string | null, send: Send): Send {
  const { t } = useTranslation("stations");
  const own = useRef({ hints: new Set<string>(), absences: 0 });

  const tellOfSolves = (was: StationView[]) => {
    const changed = play.stations.filter(({ status }, index) => status !== was[index]?.status);
    for (const { id, title, status, reward } of changed) {
      if (status !== "solved") continue;
      const news = t(reward ? "news.rewarded" : "news.solved", { title, reward });
      if (id === openId) announce(news);
      else toast(news);
    }
    const places = changed.filter(({ status }) => status === "open").map(({ id }) => placeName(id, t));
    if (places.length) toast(t("news.unlocked", { places: places.join(", ") }));
  };
  const tellOfHints = (station: StationView, was?: StationView) => {
    const { id, title, hints, hintsGiven } = station;
    const seconds = (paidFor(station) - paidFor(was)) * play.hintPenaltySeconds;
    if (hintsGiven > (was?.hintsGiven ?? 0)) toast(t("news.hintGiven", { title }));
    if (paidFor(station) > paidFor(was) && !own.current.hints.has(`${id} ${hints.length}`))
      toast(t(seconds ? "news.hintBought" : "news.hintTaken", { title, seconds }));
  };
  useOnChange(play, (was) => {
    if (play.escaped) return;
    tellOfSolves(was.stations);
    for (const [index, station] of play.stations.entries()) tellOfHints(station, was.stations[index]);
    const seconds = (play.timesAway - was.timesAway - own.current.absences) * play.focusPenaltySeconds;
    if (seconds > 0) toast(t("news.away", { seconds }));
    if (play.timesAway > was.timesAway) own.current.absences = 0;
  });

  return async (action, options) => {
    const hint = action.type === "station:hint" && `${action.stationId} ${action.tier}`;
    if (hint) own.current.hints.add(hint);
    if (action.type === "station:away") own.current.absences = 1;
    const sent = await send(action, options);
    if (hint && !sent.ok) own.current.hints.delete(hint);
    return sent;
  };
}
