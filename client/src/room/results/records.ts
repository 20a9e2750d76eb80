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

/** The record with this room's result counted in. Counting it twice changes nothing. */
export function recordWith({ game, code, result }: RoomView): GameRecord | null {
  const record = recordOf(game.id);
  if (result?.verdict !== "won") return record;
  const { timeMs, rank, nightmare } = result;
  const best = record?.best ?? null;
  return {
    best: rank && (!best || timeMs < best.timeMs) ? { timeMs, rank, code } : best,
    nightmare: nightmare || Boolean(record?.nightmare),
  };
}

export function recordResult(room: RoomView): void {
  if (room.result) browserStorage.write(`record.${room.game.id}`, recordWith(room));
}
