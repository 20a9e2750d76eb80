/** Long enough for a screen reader to have queued the words. */
const KEPT_MS = 7000;

/** Tells a screen reader of a change. The live regions are in index.html, so they exist before they speak. */
export function announce(text: string, { urgent = false } = {}): void {
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById(urgent ? "announce-urgent" : "announce")?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}
