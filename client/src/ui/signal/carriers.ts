const PITCH_HZ = 620;
const LOUDNESS = 0.15;
/** A tone that starts or stops at once clicks. */
const RAMP_S = 0.008;

let audio: AudioContext | undefined;

/** Call it during a tap: phones let sound start only then. */
export function allowSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

/** Sounds a tone, and returns the way to cut it short. */
export function beep(ms: number): () => void {
  if (!audio) return () => {};
  const tone = new OscillatorNode(audio, { frequency: PITCH_HZ });
  const volume = new GainNode(audio, { gain: 0 });
  const end = audio.currentTime + ms / 1000;
  volume.gain.setTargetAtTime(LOUDNESS, audio.currentTime, RAMP_S / 3);
  volume.gain.setTargetAtTime(0, Math.max(audio.currentTime, end - RAMP_S), RAMP_S / 3);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
  return () => tone.stop();
}

/** Laptops have the function too, but no motor. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}
