import type { Handle } from "../../../api/defuse";
import type { Sent } from "../../engine";

export type Move = Handle["action"];

export interface ModuleProps<Face> {
  id: string;
  face: Face;
  /** False once the module is safe, or the device has stopped. */
  live: boolean;
  solved: boolean;
  /** Settles once the move has been answered or dropped. */
  move: (move: Move) => Promise<void>;
}

/** After a strike, taps that were already on their way are dropped, so that one slip costs one strike. */
const FLINCH_MS = 700;

/** Makes moves one after another, in the order of the taps, however slow the connection. */
export function createHands() {
  const pending = new Set<string>();
  let last = Promise.resolve();
  let flinchUntil = 0;
  return (action: Handle, send: (action: Handle) => Promise<Sent>): Promise<void> => {
    const key = JSON.stringify(action);
    if (pending.has(key)) return last;
    pending.add(key);
    last = last.then(async () => {
      const sent = performance.now() < flinchUntil ? null : await send(action);
      if (sent?.ok && sent.correct === false) flinchUntil = performance.now() + FLINCH_MS;
      pending.delete(key);
    });
    return last;
  };
}
