import type { SceneAction } from "../../api/scene";
import type { Sent } from "../engine";

/** Sends actions one at a time. A dial that spins faster than the line can carry sends only where it is now. */
export function inOrder(
  send: (action: SceneAction) => Promise<Sent>,
): (action: SceneAction) => Promise<Sent> {
  let last: Promise<unknown> = Promise.resolve();
  let newest: { action: SceneAction; sent: Promise<Sent> } | null = null;
  return (action) => {
    if (newest?.action.type === "scene:adjust" && action.type === "scene:adjust") {
      newest.action = action;
      return newest.sent;
    }
    const entry = {
      action,
      sent: last.then((): Promise<Sent> => {
        if (newest === entry) newest = null;
        return send(entry.action);
      }),
    };
    newest = entry;
    last = entry.sent;
    return entry.sent;
  };
}
