import type { Result, RoomView } from "../../api/room";
import { browserStorage } from "../../ui/storage";

/** What this browser remembers of a game that it has won. */
export interface GameRecord {
  /** The quickest ranked win, and the room in which it was set. */
  best: { timeMs: number; rank: Result["rank"]; code: string } | null;
  nightmare: boolean;
}

export function recordOf(gameId: string): GameRecord | null {
  return browserStorage.read(`record.${gameId}`) as GameRecord | null;
}

/** The level at which this browser last finished a dealt game, won or not. */
export function levelFinished(gameId: string): number {
  return Number(browserStorage.read(`level.${gameId}`));
}

/** A dealt game's levels are too unlike to share a best time. */
const recordName = ({ game, deal }: RoomView) => (deal ? `${game.id}.${deal.level}` : game.id);

/** The record with this room's result counted in. Counting it twice changes nothing. */
export function recordWith(room: RoomView): GameRecord | null {
  const { code, result } = room;
  const record = recordOf(recordName(room));
  if (result?.verdict !== "won") return record;
  const { timeMs, rank, nightmare } = result;
  const best = record?.best ?? null;
  return {
    best: rank && (!best || timeMs < best.timeMs) ? { timeMs, rank, code } : best,
    nightmare: nightmare || Boolean(record?.nightmare),
  };
}

export function recordResult(room: RoomView): void {
  if (!room.result) return;
  browserStorage.write(`record.${recordName(room)}`, recordWith(room));
  if (room.deal) browserStorage.write(`level.${room.game.id}`, room.deal.level);
}
