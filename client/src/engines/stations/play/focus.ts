// Fullscreen, and noticing when a player leaves it.

interface KeyboardLock {
  lock?: (keys: string[]) => Promise<void>;
}

const keyboard = (navigator as { keyboard?: KeyboardLock }).keyboard;

/** Where this is false, Esc leaves fullscreen, so play must never need that key. */
export const canKeepEscape = Boolean(keyboard?.lock);

/** A reload also hides the page, but is over before this. Entering fullscreen can drop the focus for as long. */
const GRACE_MS = 500;

export async function enterFullscreen(): Promise<boolean> {
  if (document.fullscreenElement) return true;
  if (!document.fullscreenEnabled || navigator.userActivation?.isActive === false) return false;
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    return false;
  }
  void keyboard?.lock?.(["Escape"]).catch(() => {});
  return true;
}

export function leaveFullscreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen().catch(() => {});
}

/** Calls back when the player leaves fullscreen, the tab or the window. Returns the way to stop. */
export function watchAbsence(onAway: () => void): () => void {
  const stop = new AbortController();
  const soon = (left: boolean) => left && setTimeout(() => stop.signal.aborted || onAway(), GRACE_MS);
  document.addEventListener("visibilitychange", () => soon(document.hidden), stop);
  document.addEventListener("fullscreenchange", () => soon(!document.fullscreenElement), stop);
  // No event says that the window lost the focus while a frame inside it had it, so this asks.
  let unfocused = 0;
  const timer = setInterval(() => {
    unfocused = document.hasFocus() ? 0 : unfocused + 1;
    if (unfocused > 1) onAway();
  }, GRACE_MS);
  return () => {
    stop.abort();
    clearInterval(timer);
  };
}
