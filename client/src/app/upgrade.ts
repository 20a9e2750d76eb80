import { appUrl } from "../ui/urls";

/** Reloads if the server now has another build of the client. The seat is kept, as in any reload. */
export async function reloadIfUpgraded(): Promise<void> {
  const script = /assets\/[\w.-]+\.js/;
  const mine = document.querySelector("script[type=module][src]")?.getAttribute("src")?.match(script)?.[0];
  try {
    const response = await fetch(appUrl(""), { cache: "no-cache" });
    const page = await response.text();
    if (mine && response.ok && script.test(page) && !page.includes(mine)) location.reload();
  } catch {
    // Still offline. The next reconnection asks again.
  }
}
