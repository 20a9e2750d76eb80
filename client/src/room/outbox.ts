import type { RoomView } from "../api/room";
import type { Sent } from "../engines/engine";
import { newId } from "../ui/ids";
import { playerScope } from "../ui/savedState";
import { browserStorage } from "../ui/storage";

export interface Unsent {
  id?: string | null;
  type: string;
}

export type Outgoing = Unsent & { id: string };

/** After a reload, these would show clues to whoever holds the device, or are stale, or are sent by their owner. */
const NOT_RESENT = ["room:reveal", "room:resume", "ping", "notepad:update"];
const LEFT: Sent = { ok: false, code: "left", message: "" };

/** A player's unanswered actions. They go in order, and those that a reload or a leaving cut off go next time. */
export class Outbox {
  private waiting: Array<{ action: Outgoing; asked: string; sent: Promise<Sent> }> = [];
  private readonly key: string;
  private readonly deliver: (action: Outgoing) => Promise<Sent | null>;
  private readonly changed: (waiting: Outgoing[]) => void;

  constructor(code: string, token: string, deliver: Outbox["deliver"], changed: Outbox["changed"]) {
    this.key = `kept.${playerScope(code, token)}.outbox`;
    this.deliver = deliver;
    this.changed = changed;
  }

  /** The same again, while the first is unanswered, is a repeated tap: it has the first one's answer. */
  add(action: Unsent): Promise<Sent> {
    const asked = JSON.stringify(action);
    const last = this.waiting.at(-1);
    if (last?.asked === asked) return last.sent;
    const outgoing = { ...action, id: action.id ?? newId() };
    if (!NOT_RESENT.includes(action.type)) this.store([...this.stored(outgoing.id), outgoing]);
    const sent = (last?.sent ?? Promise.resolve())
      .then(() => this.deliver(outgoing))
      .then((answer) => {
        if (answer) this.store(this.stored(outgoing.id));
        this.set(this.waiting.filter((other) => other.action !== outgoing));
        return answer ?? LEFT;
      });
    this.set([...this.waiting, { action: outgoing, asked, sent }]);
    return sent;
  }

  /** Sends what an earlier page left. The server takes each id once, so two tabs may both do so. */
  resume(): void {
    for (const action of this.stored()) {
      if (!this.waiting.some((other) => other.action.id === action.id)) void this.add(action);
    }
  }

  private set(waiting: Outbox["waiting"]): void {
    this.waiting = waiting;
    this.changed(waiting.map(({ action }) => action));
  }

  private stored(except?: string): Outgoing[] {
    return ((browserStorage.read(this.key) ?? []) as Outgoing[]).filter(({ id }) => id !== except);
  }

  private store(actions: Outgoing[]): void {
    browserStorage.write(this.key, actions.length ? actions : null);
  }
}

/** A pass or a pause hides the clues as it is tapped, however long the server takes to hear of it. */
export function hiddenAtOnce(room: RoomView, waiting: Outgoing[]): RoomView {
  if (room.phase !== "playing") return room;
  if (waiting.some(({ type }) => type === "room:pause")) return { ...room, phase: "paused", play: null };
  const pass = waiting.findLast(({ type }) => type === "room:pass");
  return pass ? { ...room, covered: true, passed: !("stay" in pass && pass.stay), play: null } : room;
}
