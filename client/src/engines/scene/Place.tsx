import { useLayoutEffect, useRef, useState } from "react";
import { useBackToClose } from "../../ui/back";
import { useSavedState } from "../../ui/savedState";
import type { PlaceView, SceneView } from "./api";
import { Caption } from "./Caption";
import { Found, LockOpened, WinCard } from "./Celebrations";
import { useTools } from "./context";
import { Bolts, DoorOpens } from "./Door";
import { HintCard } from "./HintCard";
import { useKeys } from "./hooks";
import { Inventory } from "./Inventory";
import { LockPanel } from "./locks/LockPanel";
import { CloseupSheet } from "./Sheet";
import { Stage } from "./Stage";
import { Toolbar } from "./Toolbar";

interface PlaceProps {
  view: SceneView;
  place: PlaceView;
  hasMenu: boolean;
}

/** A level, or one of two rooms. */
export function Place({ view, place, hasMenu }: PlaceProps) {
  const { act } = useTools();
  const [marking, setMarking] = useSavedState("scene.marking", false);
  const [sprung, setSprung] = useState(0);
  const { door } = view;
  const over = door ? door.myBolt && door.theirBolt : place.outro !== null;
  const sheet = !over && (place.panel ?? place.closeup);
  const room = useReturningFocus(over || !!sheet, place.sceneId);
  useBackToClose(!!sheet, () => act({ type: "scene:close" }));

  // The header's button, the H key and Stuck? all ask this way, and the rules pick the beat.
  const askHint = () => act({ type: "scene:hint", tier: Math.min(place.rung + 1, place.rungs) });
  useKeys((event) => {
    if (over || event.repeat) return;
    if (event.key.toLowerCase() === "h") askHint();
    if (event.key !== "Escape") return;
    if (place.hint) act({ type: "scene:hideHint" });
    else if (sheet) act({ type: "scene:close" });
    else if (place.selected) act({ type: "scene:select" });
  });

  return (
    <div className="sc sc-place">
      <Toolbar
        place={place}
        hard={view.hard}
        over={over}
        hasMenu={hasMenu}
        marking={marking}
        onMark={setMarking}
        onHint={askHint}
      />
      <div className="sc-body">
        <div className="sc-room" ref={room} inert={over || !!sheet}>
          <div className="sc-wall">
            <Stage key={place.sceneId} place={place} marking={marking} />
            <Found items={place.items} />
          </div>
          <Caption place={place} />
          <div className="sc-side">
            <Inventory items={place.items} selected={place.selected} pockets={door ? 4 : 8} />
            {door && <Bolts door={door} outro={place.outro} />}
          </div>
        </div>
        {sheet && place.panel && (
          <LockPanel
            key={place.panel.id}
            panel={place.panel}
            place={place}
            onHint={askHint}
            onOpened={() => setSprung(sprung + 1)}
          />
        )}
        {sheet && place.closeup && (
          <CloseupSheet key={place.closeup.id} closeup={place.closeup} said={place.said} />
        )}
        <div className="sc-hint" aria-live="polite">
          {place.hint && !over && <HintCard hint={place.hint} rungs={place.rungs} onMore={askHint} />}
        </div>
        {sprung > 0 && !over && <LockOpened key={`sprung ${sprung}`} />}
        {over && (door ? <DoorOpens /> : <WinCard levels={view.levels} place={place} />)}
      </div>
    </div>
  );
}

/** When a sheet closes or the scene changes, the focus goes back to what opened it, or else to the scene. */
function useReturningFocus(covered: boolean, sceneId: string) {
  const room = useRef<HTMLDivElement>(null);
  const last = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const element = room.current;
    const note = (event: Event) => {
      last.current = event.target;
    };
    element?.addEventListener("focusin", note);
    return () => element?.removeEventListener("focusin", note);
  }, []);
  useLayoutEffect(() => {
    if (covered || !sceneId || document.activeElement !== document.body) return;
    const before = last.current;
    const stage = room.current?.querySelector<HTMLElement>(".sc-stage");
    (before instanceof HTMLElement && before.isConnected ? before : stage)?.focus({ preventScroll: true });
  }, [covered, sceneId]);
  return room;
}
