import { useEffect, useState } from "react";
import { useReducedMotion } from "../useMedia";
import { allowSound, beep, canVibrate } from "./carriers";
import { beatAt, beatsOf, type Light } from "./signal";

/** Dark before the first flash, so that the eye can get from the button to the lamp. */
const LEAD_IN_MS = 800;

const soon = () => performance.now() + LEAD_IN_MS;

/** Plays a pattern as a light, and if asked as a tone or a buzz. With reduced motion it waits for `replay`. */
export function useSignal(pattern: string) {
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
  return {
    light,
    status: start === null ? "stopped" : light === "rest" ? "resting" : "sending",
    replay: () => setStart(soon()),
    stop: () => setStart(null),
    sound,
    toggleSound() {
      allowSound();
      carry(setSound, !sound);
    },
    vibration,
    toggleVibration: canVibrate() ? () => carry(setVibration, !vibration) : undefined,
  };
}
