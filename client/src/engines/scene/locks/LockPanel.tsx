import { KeyRound, Lightbulb, WandSparkles } from "lucide-react";
import { type CSSProperties, useState } from "react";
import type { PanelView, PlaceView } from "../api";
import { Button } from "../Button";
import { useTools } from "../context";
import { useKeys, useSecondsUntil } from "../hooks";
import { Sheet } from "../Sheet";
import { Grid, Lights, Tiles } from "./Boards";
import { Clock } from "./Clock";
import { Drums } from "./Drums";
import { Keypad } from "./Keypad";
import { Slices } from "./Slices";
import { useSetting } from "./useSetting";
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

function canBeTried({ type, size }: PanelView, setting: number[]): boolean {
  return setting.length === size && !setting.includes(-1) && (type !== "grid" || setting.includes(1));
}

interface LockPanelProps {
  panel: PanelView;
  place: PlaceView;
  onHint: () => void;
  onOpened: () => void;
}

export function LockPanel({ panel, place, onHint, onOpened }: LockPanelProps) {
  const { t, act, art, now } = useTools();
  const keptAs = `scene.${place.id}.${panel.id}`;
  const [setting, adjust] = useSetting(panel, keptAs);
  const [misses, setMisses] = useState(0);
  const seconds = useSecondsUntil(panel.retryAt, now);
  const { id: lockId, solution } = panel;
  const Hardware = panel.type === "lights" ? null : HARDWARE[panel.type];
  const ready = Hardware && seconds === 0 && canBeTried(panel, setting);

  async function attempt() {
    if (!ready) return;
    const sent = await act({ type: "scene:try", lockId, setting });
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
    if (event.key === "Enter" && !event.repeat && on instanceof Element && on.matches(".sc-lock, .sc-window"))
      attempt();
  });

  const wrong = place.notice === "wrong";
  const plate = (
    <div
      className="sc-plate"
      style={{ "--columns": panel.columns, "--rows": Math.ceil(panel.size / panel.columns) } as CSSProperties}
      data-lock={lockId}
      data-type={panel.type}
      data-jolt={misses && 1 + (misses % 2)}
      data-repeats={Hardware ? "" : undefined}
    >
      {Hardware ? (
        <Hardware panel={panel} setting={setting} onChange={adjust} keptAs={keptAs} />
      ) : (
        <Lights panel={panel} onPress={press} />
      )}
    </div>
  );
  const foot = (
    <footer>
      <p role="status" data-wrong={wrong}>
        {place.said ?? t(wrong ? "notice.wrong" : `lock.${panel.type}.how`)}
      </p>
      <Button onClick={onHint}>
        <Lightbulb aria-hidden /> {t("hint.stuck")}
      </Button>
      {Hardware && solution && String(solution) !== String(setting) && (
        <Button onClick={() => adjust([...solution])}>
          <WandSparkles aria-hidden /> {t("lock.setIt")}
        </Button>
      )}
      {Hardware && (
        <Button primary aria-disabled={!ready} onClick={attempt}>
          <KeyRound aria-hidden /> {seconds ? t("lock.wait", { seconds }) : t("lock.try")}
        </Button>
      )}
    </footer>
  );

  return (
    <Sheet kind="lock" title={panel.title} plate={plate} foot={foot}>
      {panel.picture && <img src={art(panel.picture.src)} alt={panel.picture.alt} />}
      {panel.text && <p className="sc-words">{panel.text.trim()}</p>}
    </Sheet>
  );
}
