import { KeyRound, Lightbulb, WandSparkles } from "lucide-react";
import { useRef, useState } from "react";
import type { PanelView, PlaceView } from "../../../api/scene";
import { useTools } from "../context";
import { useKeys, useSecondsUntil } from "../hooks";
import { Sheet } from "../Sheet";
import { Grid, Lights, Tiles } from "./Boards";
import { Clock } from "./Clock";
import { Drums } from "./Drums";
import { Keypad } from "./Keypad";
import { Slices } from "./Slices";
import { Wiring } from "./Wiring";

const HARDWARE = {
  dials: Drums,
  wheels: Drums,
  slices: Slices,
  keypad: Keypad,
  clock: Clock,
  wiring: Wiring,
  tiles: Tiles,
  grid: Grid,
};

/** The panel's setting. A dial moves under the finger at once, and the view takes over when it has caught up. */
function useSetting(panel: PanelView) {
  const { act } = useTools();
  const [ahead, setAhead] = useState<number[] | null>(null);
  async function adjust(setting: number[]) {
    setAhead(setting);
    await act({ type: "scene:adjust", lockId: panel.id, setting });
    setAhead((now) => (now === setting ? null : now));
  }
  return [ahead ?? panel.setting, adjust] as const;
}

interface LockPanelProps {
  panel: PanelView;
  place: PlaceView;
  onHint: () => void;
  onOpened: () => void;
}

export function LockPanel({ panel, place, onHint, onOpened }: LockPanelProps) {
  const { t, act, art, now } = useTools();
  const [setting, adjust] = useSetting(panel);
  const [misses, setMisses] = useState(0);
  const trying = useRef(false);
  const seconds = useSecondsUntil(panel.retryAt, now);
  const { id: lockId, solution } = panel;
  const Hardware = panel.type === "lights" ? null : HARDWARE[panel.type];
  const ready = Hardware && seconds === 0 && setting.length === panel.size && !setting.includes(-1);

  async function attempt() {
    if (!ready || trying.current) return;
    trying.current = true;
    const sent = await act({ type: "scene:try", lockId, setting });
    trying.current = false;
    if (!sent.ok) return;
    if (sent.correct) onOpened();
    else setMisses(misses + 1);
  }

  async function press(cell: number) {
    const sent = await act({ type: "scene:press", lockId, cell });
    if (sent.ok && sent.correct) onOpened();
  }

  useKeys((event) => {
    const on = event.target;
    if (event.key === "Enter" && on instanceof Element && on.matches(".sc-lock, .sc-window")) attempt();
  });

  const wrong = place.notice === "wrong";
  const foot = (
    <footer>
      <p role="status" data-wrong={wrong}>
        {place.said ?? t(wrong ? "notice.wrong" : `lock.${panel.type}.how`)}
      </p>
      <button type="button" className="sc-button" onClick={onHint}>
        <Lightbulb aria-hidden /> {t("hint.stuck")}
      </button>
      {Hardware && solution && String(solution) !== String(setting) && (
        <button type="button" className="sc-button" onClick={() => adjust([...solution])}>
          <WandSparkles aria-hidden /> {t("lock.setIt")}
        </button>
      )}
      {Hardware && (
        <button type="button" className="sc-button sc-primary" aria-disabled={!ready} onClick={attempt}>
          <KeyRound aria-hidden /> {seconds ? t("lock.wait", { seconds }) : t("lock.try")}
        </button>
      )}
    </footer>
  );

  return (
    <Sheet kind="lock" title={panel.title} foot={foot}>
      {panel.picture && <img src={art(panel.picture.src)} alt={panel.picture.alt} />}
      {panel.text && <p className="sc-words">{panel.text.trim()}</p>}
      <div
        className="sc-plate"
        data-lock={lockId}
        data-type={panel.type}
        data-jolt={misses && 1 + (misses % 2)}
      >
        {Hardware ? (
          <Hardware panel={panel} setting={setting} onChange={adjust} />
        ) : (
          <Lights panel={panel} onPress={press} />
        )}
      </div>
    </Sheet>
  );
}
