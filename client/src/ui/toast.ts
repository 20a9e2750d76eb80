import { announce } from "./announce";
import { createStore } from "./store";

export interface ToastItem {
  text: string;
  tone: "info" | "bad";
}

/** Time to read two lines, with a glance away. */
const SHOWN_MS = 5000;
const MOST_SHOWN = 3;

export const toasts = createStore<ToastItem[]>([]);

/** Shows a passing message, and announces it. The same words are never on screen twice. */
export function toast(text: string, tone: ToastItem["tone"] = "info"): void {
  const item = { text, tone };
  toasts.set([...toasts.get().filter((other) => other.text !== text), item].slice(-MOST_SHOWN));
  announce(text, { urgent: tone === "bad" });
  setTimeout(() => toasts.set(toasts.get().filter((other) => other !== item)), SHOWN_MS);
}
