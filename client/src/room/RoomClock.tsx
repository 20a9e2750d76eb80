import { Hourglass, Timer } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Clock } from "../api/room";
import { cx, formatTime, useNow } from "../ui";
import { useRoom } from "./context";

const URGENT_MS = 60_000;

/** Time played plus penalties, at the server's `now`. */
export function timeUsed({ bankedMs, runningSince, penaltyMs }: Clock, now: number): number {
  return bankedMs + penaltyMs + (runningSince === null ? 0 : Math.max(0, now - runningSince));
}

function useTimeUsed(everyMs: number): number {
  const { room, serverNow } = useRoom();
  return timeUsed(room.clock, useNow(serverNow, room.clock.runningSince === null ? null : everyMs));
}

/** A stopwatch, or a countdown where the game has a limit. */
export function RoomClock() {
  const { limit, penaltyMs } = useRoom().room.clock;
  const { t } = useTranslation();
  const used = useTimeUsed(250);
  const left = limit && Math.ceil((limit.ms - used) / 1000) * 1000;
  const Icon = limit ? Hourglass : Timer;
  const label = limit ? (limit.label ?? t("clock.left")) : t("clock.played");
  return (
    <div className="grid shrink-0 justify-items-end px-1 leading-tight">
      <p
        role="timer"
        aria-label={label}
        className={cx(
          "flex items-center gap-1 font-mono font-semibold",
          left !== null && left <= URGENT_MS && "text-bad",
        )}
      >
        <Icon aria-hidden className="size-3.5 text-muted" />
        {formatTime(left ?? used)}
      </p>
      {limit ? (
        <p className="max-w-20 truncate text-[0.6875rem] text-muted sm:max-w-40">{label}</p>
      ) : (
        penaltyMs > 0 && (
          <p
            key={penaltyMs}
            title={t("results.penalties")}
            className="animate-pop text-[0.6875rem] text-muted"
          >
            +{formatTime(penaltyMs)}
          </p>
        )
      )}
    </div>
  );
}

/** A countdown that is named after water rises behind the header. */
export function Water({ limitMs }: { limitMs: number }) {
  const risen = Math.min(1, useTimeUsed(1000) / limitMs);
  return <div aria-hidden data-testid="water" className="water" style={{ height: `${risen * 100}%` }} />;
}
