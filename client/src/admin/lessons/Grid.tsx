import { Check, ChevronsRight, Lightbulb, Users, WifiOff } from "lucide-react";
import type { GridView, LockProgress, TeamRecord } from "../../api/lessons";
import { cx, formatTime, SEAT_TEXT } from "../../ui";
import { counted } from "../format";
import { Guess } from "./Guess";
import { MISTAKES, NOUNS, roleOf, STUCK_GUESSES, STUCK_MINUTES, standing, statusOf } from "./standing";

/** What the teacher has picked: a team, a lock, or the cell where they cross. */
export interface Picked {
  team?: number;
  lockId?: string;
}

type OnPick = (picked: Picked) => void;

/** With more locks than this, the columns are too narrow for words. */
const ROOMY_LOCKS = 7;

const LOOKS = {
  unreached: "bg-sunken",
  open: "border border-edge/70 bg-raised",
  tried: "border border-primary bg-primary/15 text-primary-ink",
  stuck: "bg-bad text-on-primary",
  solved: "bg-good/85 text-on-primary",
  waived: "bg-edge/40",
};

export function Grid({ board, onPick }: { board: GridView; onPick: OnPick }) {
  const roomy = board.locks.length <= ROOMY_LOCKS;
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="relative overflow-x-auto rounded-2xl border border-line bg-surface p-2">
        <table
          aria-label="Progress"
          className="w-full table-fixed border-separate border-spacing-[3px]"
          style={{ minWidth: `${26 + board.locks.length * (roomy ? 5.2 : 2.5)}rem` }}
        >
          <thead>
            <tr className="align-bottom text-muted text-sm">
              <th
                scope="col"
                className="sticky left-0 z-10 w-28 bg-surface px-2 pb-2 text-left capitalize sm:w-44"
              >
                {NOUNS[board.grouping]}
              </th>
              <th scope="col" className="w-28 px-2 pb-2 text-left">
                Rejoin word
              </th>
              <th scope="col" className="w-30 px-2 pb-2 text-left">
                {board.timed ? "Time left" : "Time"}
              </th>
              {board.locks.map(({ id, title }) => (
                <th key={id} scope="col">
                  <button
                    type="button"
                    title={title}
                    onClick={() => onPick({ lockId: id })}
                    className={cx(
                      "rounded-lg font-medium text-ink hover:bg-ink/10",
                      roomy
                        ? "min-h-9 w-full px-1 pb-1 leading-tight"
                        : "max-h-44 max-w-[2lh] rotate-180 overflow-hidden py-1 text-left align-bottom text-xs [writing-mode:vertical-rl]",
                    )}
                  >
                    {title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {board.teams.map((team) => (
              <Row key={team.number} board={board} team={team} roomy={roomy} onPick={onPick} />
            ))}
          </tbody>
        </table>
      </div>
      <Legend board={board} />
    </div>
  );
}

function Row({
  board,
  team,
  roomy,
  onPick,
}: {
  board: GridView;
  team: TeamRecord;
  roomy: boolean;
  onPick: OnPick;
}) {
  const { stuck, stuckAt, time, away } = standing(team, board.now);
  const status = statusOf(team);
  const pupils = team.pupils.filter(({ superseded }) => !superseded).length;
  return (
    <tr>
      <th scope="row" className="sticky left-0 z-10 bg-surface">
        <button
          type="button"
          title={team.name}
          onClick={() => onPick({ team: team.number })}
          className={cx(
            "flex h-8 w-full items-center gap-1.5 rounded-lg px-2 text-left font-semibold hover:bg-ink/10",
            stuck && "text-bad",
          )}
        >
          <span className="truncate">{team.name}</span>
          {pupils > team.seats.length && (
            <span
              title={counted(pupils, "pupil")}
              className="flex shrink-0 items-center gap-0.5 font-normal text-muted text-sm"
            >
              <Users aria-hidden className="size-3.5" />
              {pupils}
              <span className="sr-only"> pupils</span>
            </span>
          )}
          {away && <WifiOff role="img" aria-label="Offline" className="size-4 shrink-0 text-muted" />}
        </button>
      </th>
      <td
        translate="no"
        className={cx(
          "pl-2 font-mono text-muted",
          team.seats.length > 1 ? "text-xs" : "text-sm",
          team.seats.length > 2 && "py-1.5",
        )}
      >
        {team.seats.map(({ seat }) => (
          <div
            key={seat}
            title={roleOf(board, seat)}
            className={seat === "team" ? undefined : SEAT_TEXT[seat]}
          >
            {team.words[seat]}
          </div>
        ))}
      </td>
      <td className={cx("truncate pl-2 text-sm", team.verdict === "won" ? "text-good" : "text-muted")}>
        {status ?? <span className="font-mono">{formatTime(time)}</span>}
        {team.verdict === "won" && ` ${formatTime(time)}`}
        {stuck && <span className="ml-1.5 font-semibold text-bad">Stuck</span>}
      </td>
      {board.locks.map(({ id }) => {
        const lock = team.locks.find((each) => each.id === id);
        return (
          <td key={id} className="p-0">
            {lock && lock.status !== "unreached" ? (
              <Cell
                board={board}
                lock={lock}
                stuck={stuckAt.includes(lock)}
                roomy={roomy}
                onClick={() => onPick({ team: team.number, lockId: id })}
              />
            ) : !lock && team.locks.length > 0 ? (
              <div title="Not in this deal" className="text-center text-muted">
                –
              </div>
            ) : (
              <div className={cx("h-8 rounded-md", LOOKS.unreached)} />
            )}
          </td>
        );
      })}
    </tr>
  );
}

function Cell(props: {
  board: GridView;
  lock: LockProgress;
  stuck: boolean;
  roomy: boolean;
  onClick: () => void;
}) {
  const { board, lock, stuck, roomy, onClick } = props;
  const { status, wrongCount, hints } = lock;
  const latest = lock.wrongGuesses.at(-1);
  const state = stuck ? "stuck" : status;
  const { mistakes } = board.game;
  const hinted = mistakes === "guesses" ? `, ${counted(hints, "hint")}` : "";
  const name = `${lock.title}: ${state}, ${counted(wrongCount, MISTAKES[mistakes])}${hinted}`;
  return (
    <button
      type="button"
      title={name}
      onClick={onClick}
      className={cx(
        "relative flex h-8 w-full items-center justify-center gap-1 overflow-hidden rounded-md font-semibold text-sm transition-colors hover:brightness-110",
        roomy && "px-2",
        LOOKS[state === "open" && wrongCount ? "tried" : state],
      )}
    >
      <span className="sr-only">{name}. </span>
      {status === "solved" && <Check aria-hidden className="size-4 shrink-0" strokeWidth={3} />}
      {status === "solved" && roomy && formatTime((lock.solvedAt ?? 0) - (lock.reachedAt ?? 0))}
      {status === "waived" && <ChevronsRight aria-hidden className="size-4" />}
      {status === "open" && (wrongCount ? <span className="shrink-0">×{wrongCount}</span> : stuck && "!")}
      {status === "open" && roomy && latest !== undefined && (
        <span className="min-w-0 font-normal">
          <Guess words={latest} brief />
        </span>
      )}
      {hints > 0 && (roomy || status === "open") && <Lightbulb aria-hidden className="size-3.5 shrink-0" />}
    </button>
  );
}

function Legend({ board }: { board: GridView }) {
  const mistakes = `${MISTAKES[board.game.mistakes]}s`;
  const labels = {
    solved: "Solved",
    open: "Open",
    tried: `Some ${mistakes}`,
    stuck: `Stuck: ${STUCK_GUESSES} ${mistakes}, or ${STUCK_MINUTES} minutes without a solve`,
    waived: "Waived",
  };
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1 px-2 text-muted text-sm">
      {Object.entries(labels).map(([look, label]) => (
        <li key={look} className="flex items-center gap-1.5">
          <span className={cx("size-4 shrink-0 rounded", LOOKS[look as keyof typeof labels])} />
          {label}
        </li>
      ))}
      {board.game.mistakes === "guesses" && (
        <li className="flex items-center gap-1.5">
          <Lightbulb aria-hidden className="size-4" /> Had a hint
        </li>
      )}
    </ul>
  );
}
