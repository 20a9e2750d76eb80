import { useMemo } from "react";
import { markPending } from "../../ui/presses";
import { type Host, svgUrl, type Tools, ToolsContext } from "./context";
import { useLatest } from "./hooks";
import { Menu, type MenuProps } from "./Menu";
import { Place } from "./Place";
import { thinned } from "./queue";
import "./styles/frame.css";
import "./styles/room.css";
import "./styles/cards.css";
import "./styles/menu.css";
import "./styles/moments.css";
import "./styles/hardware.css";
import "./styles/boards.css";

export function Game({ send, t, fileUrl, now, finish, ...menu }: Host & MenuProps) {
  const { view, settings } = menu;
  const latestSend = useLatest(send);
  const sendThinned = useMemo(
    // A refused tap was aimed at something that has gone, and the view already shows that.
    () => thinned((action) => latestSend.current(action, { quiet: action.type !== "scene:try" })),
    [latestSend],
  );
  const act: Tools["act"] = (action) => markPending(sendThinned(action));
  const art = (drawing: string) => (drawing.startsWith("<") ? svgUrl(drawing) : fileUrl(drawing));
  const tools: Tools = { act, art, t, now, finish };
  return (
    <ToolsContext.Provider value={tools}>
      {view.place ? (
        <Place
          key={view.step}
          view={view}
          place={view.place}
          hasMenu={view.levels.length > 1 || !!settings}
        />
      ) : (
        <Menu {...menu} />
      )}
    </ToolsContext.Provider>
  );
}
