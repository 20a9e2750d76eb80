import { LayoutGrid, Lightbulb, Sparkles } from "lucide-react";
import { cx } from "../../ui/cx";
import type { PlaceView } from "./api";
import { Button, IconButton } from "./Button";
import { useTools } from "./context";
import { useIdle } from "./hooks";

const PULSE_AFTER_MS = 55_000;

interface ToolbarProps {
  place: PlaceView;
  hard: boolean;
  over: boolean;
  hasMenu: boolean;
  marking: boolean;
  onMark: (marking: boolean) => void;
  onHint: () => void;
}

export function Toolbar({ place, hard, over, hasMenu, marking, onMark, onHint }: ToolbarProps) {
  const { t, act } = useTools();
  const idle = useIdle(PULSE_AFTER_MS);
  const [done, total] = [place.beats.filter(Boolean).length, place.beats.length];
  return (
    <div className="sc-bar" inert={over}>
      {hasMenu && (
        <IconButton
          icon={LayoutGrid}
          label={t("menu.title")}
          title={t("menu.title")}
          onClick={() => act({ type: "scene:enter" })}
        />
      )}
      <div className="sc-where">
        <h2>{place.sceneTitle}</h2>
        <div className="sc-progress" role="img" aria-label={t("progress", { done, total })}>
          <span className="sc-count">
            {done} / {total}
          </span>
          <span className="sc-dots">
            {[...place.beats.entries()].map(([beat, isDone]) => (
              <i key={beat} data-done={isDone} />
            ))}
          </span>
        </div>
      </div>
      {!hard && (
        <IconButton
          icon={Sparkles}
          label={t("mark")}
          title={t("mark")}
          aria-pressed={marking}
          onClick={() => onMark(!marking)}
        />
      )}
      <Button
        className={cx("sc-ask", idle && !hard && !over && "sc-pulse")}
        aria-keyshortcuts="H"
        onClick={onHint}
      >
        <Lightbulb aria-hidden /> {t("hint.ask")}
      </Button>
    </div>
  );
}
