import { FileSearch, Grid3x3, Map as MapIcon, ScrollText, Users } from "lucide-react";
import type { KeyboardEvent } from "react";
import { useSavedState } from "../../ui";
import { useCase } from "./context";
import { Count } from "./parts";
import { keyedLog } from "./reading";

const ICONS = { suspects: Users, evidence: FileSearch, plan: MapIcon, board: Grid3x3, log: ScrollText };
type Tab = keyof typeof ICONS;
const TABS = Object.keys(ICONS) as Tab[];

/** What each tab holds that is worth a badge until it has been seen. */
function useContents(): Record<Tab, string[]> {
  const { play, mine } = useCase();
  const marked = (things: { id: string }[]) =>
    things.filter(({ id }) => play.marked.includes(id)).map(({ id }) => `marked ${id}`);
  const suspects = play.suspects.filter(mine);
  return {
    suspects: [
      ...suspects.filter(({ status }) => status === "shakeable").map(({ id }) => id),
      ...marked(suspects.flatMap(({ lines }) => lines)),
    ],
    evidence: [...play.exhibits.map(({ id }) => id), ...play.memories, ...marked(play.exhibits)],
    plan: marked(play.rooms.flatMap(({ places }) => places)),
    board: play.suspects.filter(({ status }) => status === "broken").map(({ id }) => id),
    log: keyedLog(play.log).flatMap(({ key, entry }) => (entry.type === "search" && !mine(entry) ? key : [])),
  };
}

export function useTabs(boardBeside: boolean) {
  const contents = useContents();
  const [chosen, setChosen] = useSavedState<Tab>("case.tab", "suspects");
  const [seen, setSeen] = useSavedState<Partial<Record<Tab, string[]>>>("case.seen", {});
  const all = TABS.filter((tab) => !(boardBeside && tab === "board"));
  const current = all.includes(chosen) ? chosen : "suspects";
  return {
    all,
    current,
    fresh: (tab: Tab) => contents[tab].filter((item) => !seen[tab]?.includes(item)),
    choose(tab: Tab) {
      if (tab === current) return;
      setSeen({ ...seen, [current]: contents[current] });
      setChosen(tab);
      scrollTo(0, 0);
    },
  };
}

export function Tabs({ all, current, fresh, choose }: ReturnType<typeof useTabs>) {
  const { t } = useCase();
  const steer = (event: KeyboardEvent) => {
    const at = all.indexOf(current);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % all.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : all.at(to);
    if (!tab) return;
    event.preventDefault();
    choose(tab);
    document.getElementById(`case-tab-${tab}`)?.focus();
  };
  return (
    <div role="tablist" aria-label={t("tab.label")} className="case-tabs" onKeyDown={steer}>
      {all.map((tab) => {
        const Icon = ICONS[tab];
        const count = tab === current ? 0 : fresh(tab).length;
        return (
          <button
            key={tab}
            id={`case-tab-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === current}
            aria-controls="case-panel"
            tabIndex={tab === current ? 0 : -1}
            onClick={() => choose(tab)}
          >
            <Icon aria-hidden className="size-5" />
            {t(`tab.${tab}`)}
            <Count count={count} label={t("tab.new", { number: count })} />
          </button>
        );
      })}
    </div>
  );
}
