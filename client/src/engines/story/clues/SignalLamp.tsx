import { RotateCcw, Square, Vibrate, Volume2 } from "lucide-react";
import { useSignal } from "../../../ui/signal/useSignal";
import { useStory } from "../context";

/** The message is the puzzle, so the page never holds it as text: only whether the lamp is lit now. */
export function SignalLamp({ pattern }: { pattern: string }) {
  const { t } = useStory();
  const signal = useSignal(pattern);
  return (
    <div className="signal">
      <div role="img" aria-label={t("signal.lamp")} className="signal-lamp" data-light={signal.light} />
      <p className="signal-state">{t(`signal.${signal.status}`)}</p>
      <div className="signal-controls [&_svg]:size-4">
        <button type="button" onClick={signal.replay}>
          <RotateCcw aria-hidden />
          {t("signal.replay")}
        </button>
        <button type="button" onClick={signal.stop}>
          <Square aria-hidden />
          {t("signal.stop")}
        </button>
        <button type="button" aria-pressed={signal.sound} onClick={signal.toggleSound}>
          <Volume2 aria-hidden />
          {t("signal.sound")}
        </button>
        {signal.toggleVibration && (
          <button type="button" aria-pressed={signal.vibration} onClick={signal.toggleVibration}>
            <Vibrate aria-hidden />
            {t("signal.vibrate")}
          </button>
        )}
      </div>
    </div>
  );
}
