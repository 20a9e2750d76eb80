import { RotateCcw, Square, Vibrate, Volume2 } from "lucide-react";
import { useEffect, useState } from "react";
import { useReducedMotion } from "../../../ui";
import { useStory } from "../context";
import { allowSound, beep, canVibrate } from "./carriers";
import { beatAt, beatsOf, type Light } from "./signal";

/** Dark before the first flash, so that the eye can get from the button to the lamp. */
const LEAD_IN_MS = 800;

const soon = () => performance.now() + LEAD_IN_MS;

/** The message is the puzzle, so the page never holds it as text: only whether the lamp is lit now. */
export function SignalLamp({ pattern }: { pattern: string }) {
  const { t } = useStory();
  const calm = useReducedMotion();
  const [start, setStart] = useState(() => (calm ? null : soon()));
  const [light, setLight] = useState<Light>("off");
  const [sound, setSound] = useState(false);
  const [vibration, setVibration] = useState(false);

  useEffect(() => {
    if (start === null) return setLight("off");
    const beats = beatsOf(pattern);
    let timer: number | undefined;
    let hush: (() => void) | undefined;
    const show = () => {
      const beat = beatAt(beats, performance.now() - start);
      setLight(beat.light);
      if (beat.light === "on" && !document.hidden) {
        if (sound) hush = beep(beat.ms);
        if (vibration) navigator.vibrate(beat.ms);
      }
      timer = window.setTimeout(show, Math.ceil(beat.ms));
    };
    show();
    return () => {
      clearTimeout(timer);
      hush?.();
    };
  }, [pattern, start, sound, vibration]);

  const carry = (set: (on: boolean) => void, on: boolean) => {
    set(on);
    if (on) setStart(soon());
  };
  return (
    <div className="signal">
      <div role="img" aria-label={t("signal.lamp")} className="signal-lamp" data-light={light} />
      <p className="signal-state">
        {t(start === null ? "signal.stopped" : light === "rest" ? "signal.resting" : "signal.sending")}
      </p>
      <div className="signal-controls [&_svg]:size-4">
        <button type="button" onClick={() => setStart(soon())}>
          <RotateCcw aria-hidden />
          {t("signal.replay")}
        </button>
        <button type="button" onClick={() => setStart(null)}>
          <Square aria-hidden />
          {t("signal.stop")}
        </button>
        <button
          type="button"
          aria-pressed={sound}
          onClick={() => {
            allowSound();
            carry(setSound, !sound);
          }}
        >
          <Volume2 aria-hidden />
          {t("signal.sound")}
        </button>
        {canVibrate() && (
          <button type="button" aria-pressed={vibration} onClick={() => carry(setVibration, !vibration)}>
            <Vibrate aria-hidden />
            {t("signal.vibrate")}
          </button>
        )}
      </div>
    </div>
  );
}
