// What a teacher wants to know of a team at a glance.
import type { GridView, LockProgress, TeamRecord } from "../../api/lessons";
import { timeUsed } from "../../room/RoomClock";

export const STUCK_MINUTES = 5;
export const STUCK_GUESSES = 3;

export const PHASES = { waiting: "Not started", running: "Running", paused: "Paused", ended: "Ended" };
export const NOUNS = { teams: "team", pairs: "pair", tables: "table", solo: "pupil" };
/** What a lock's `wrongCount` counts. */
export const MISTAKES = {
  guesses: "wrong answer",
  surprises: "disagreement",
  traps: "trap",
  strikes: "strike",
};
const VERDICTS = { won: "Finished", lost: "Lost", timeout: "Out of time", stopped: "Stopped" };

export interface Standing {
  /** Solved or waived. */
  done: number;
  /** Time played since the team last solved anything. */
  sinceProgress: number;
  stuck: boolean;
  /** The open locks that the trouble is at, worst first. Empty if there is no telling. */
  stuckAt: LockProgress[];
  /** Time left, or time used where there is no limit or the game is over. */
  time: number;
  away: boolean;
}

export function played({ clock }: TeamRecord, now: number): number {
  return timeUsed(clock, now) - clock.penaltyMs;
}

export function standing(team: TeamRecord, now: number): Standing {
  const open = team.locks.filter(({ status }) => status === "open");
  const sinceProgress = played(team, now) - Math.max(0, ...team.locks.map(({ solvedAt }) => solvedAt ?? 0));
  const inPlay = !team.expired && (team.phase === "playing" || team.phase === "paused");
  const slow = sinceProgress >= STUCK_MINUTES * 60_000;
  const stuckAt = open
    .filter(({ wrongCount }) => wrongCount >= (slow ? Number(open.length > 1) : STUCK_GUESSES))
    .sort((a, b) => b.wrongCount - a.wrongCount);
  const used = timeUsed(team.clock, now);
  return {
    done: team.locks.filter(({ solvedAt }) => solvedAt !== null).length,
    sinceProgress,
    stuck: inPlay && (slow || stuckAt.length > 0),
    stuckAt: inPlay ? stuckAt : [],
    time: team.clock.limit && !team.verdict ? team.clock.limit.ms - used : used,
    away: !team.verdict && !team.expired && team.seats.some(({ taken, online }) => taken && !online),
  };
}

/** Null while the team is simply playing. */
export function statusOf(team: TeamRecord): string | null {
  if (team.verdict && !team.locks.length) return PHASES.waiting;
  if (team.verdict) return VERDICTS[team.verdict];
  if (team.expired) return "Expired";
  const free = team.seats.filter(({ taken }) => !taken).length;
  if (free === team.seats.length) return "Empty";
  if (free) return team.seats.length === 2 ? "Needs a partner" : `Room for ${free} more`;
  return team.phase === "lobby" ? "Waiting" : null;
}

export const titleOf = (board: GridView) => board.name || board.game.title;

export function roleOf(board: GridView, seat: TeamRecord["seats"][number]["seat"]): string | undefined {
  return board.game.roles?.[seat]?.name;
}
