import type { Clock } from "../../api/room";
import { timeUsed } from "../../room/RoomClock";
import { formatTime } from "../../ui";

const URGENT_MS = 60_000;

/** What a wall clock shows: the time left where there is a limit, and otherwise the time taken. */
export function clockFace(clock: Clock, now: number): { time: string; label: string; urgent: boolean } {
  const used = timeUsed(clock, now);
  if (!clock.limit) return { time: formatTime(used), label: "clock.played", urgent: false };
  const left = Math.ceil((clock.limit.ms - used) / 1000) * 1000;
  return { time: formatTime(left), label: "clock.left", urgent: left <= URGENT_MS };
}
