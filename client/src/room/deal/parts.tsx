import { Panel } from "../../ui";
import { useRoom } from "../context";
import { FollowTable, LastGame, NextGame } from "./GoingOn";
import { ShareResult } from "./ShareResult";
import { useDealWords } from "./words";

const PARTS = { lobby: Terms, room: FollowTable, menu: LastGame, next: NextGame, share: ShareResult };

export type Place = keyof typeof PARTS;

export default function Part({ at }: { at: Place }) {
  const Component = PARTS[at];
  return <Component />;
}

function Terms() {
  const { game, deal } = useRoom().room;
  const { t, nameOf } = useDealWords(game);
  if (!deal) return null;
  return (
    <Panel className="sm:py-4">
      <h2 className="font-semibold">{nameOf(deal)}</h2>
      <p className="text-muted text-sm">{t(`level.${deal.level}.about`)}</p>
      {deal.chosen && <p className="mt-1 text-primary-ink text-sm">{t("deal.unranked")}</p>}
    </Panel>
  );
}
