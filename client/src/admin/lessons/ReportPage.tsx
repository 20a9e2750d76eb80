import { Download, LayoutGrid, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate, useParams } from "react-router";
import type { GridView, LockReport, Report } from "../../api/lessons";
import { Button, ButtonLink, formatTime } from "../../ui";
import { AdminPage, Pending } from "../AdminPage";
import { useAdmin } from "../api";
import { counted, when } from "../format";
import { DeleteLesson } from "./DeleteLesson";
import { Guess } from "./Guess";
import { AnswerKeyLink } from "./LivePage";
import { NOUNS, titleOf } from "./standing";
import "./report.css";

const NONE = "–";
const time = (ms: number | null) => (ms === null ? NONE : formatTime(ms));
/** A spreadsheet reads numbers as its computer writes them, which is most likely as the browser does. */
const DECIMAL_MARK = (1.5).toLocaleString().includes(",") ? "comma" : "point";
/** What a game is divided into, what goes wrong in it, and what is known of that. */
const WORDS = {
  guesses: { part: "Lock", wrong: "Wrong", commonest: "Commonest wrong answers" },
  strikes: { part: "Device", wrong: "Strikes", commonest: "Modules that struck" },
  surprises: { part: "Round", wrong: "Surprises", commonest: false },
  traps: { part: "Stretch", wrong: "Traps", commonest: false },
} as const;

export function ReportPage() {
  const path = `lessons/${encodeURIComponent(useParams().id ?? "")}`;
  const lesson = useAdmin<GridView>(path);
  const results = useAdmin<Report>(`${path}/report`);
  const navigate = useNavigate();
  const [board, report] = [lesson.data, results.data];
  if (!board || !report) {
    return (
      <AdminPage title="Report">
        <Pending {...(board ? results : lesson)} />
      </AdminPage>
    );
  }
  const actions = (
    <>
      <ButtonLink to={`/admin/lessons/${board.id}`} variant="ghost" size="sm" icon={LayoutGrid}>
        Live grid
      </ButtonLink>
      <AnswerKeyLink board={board} />
      <Button variant="ghost" size="sm" icon={Printer} onClick={() => print()}>
        Print
      </Button>
      <DeleteLesson id={board.id} title={titleOf(board)} onDeleted={() => navigate("/admin/lessons")} />
      <ButtonLink to={`/api/admin/${path}/csv?excel=${DECIMAL_MARK}`} download size="sm" icon={Download}>
        Download CSV
      </ButtonLink>
    </>
  );
  const noun = NOUNS[board.grouping];
  const words = WORDS[report.mistakes];
  const part = board.grouping === "teams" ? "Station" : words.part;
  const hinted = report.mistakes === "guesses";
  // Where each table has a deal of its own, their locks differ.
  const teamsWith = (lockId: string) =>
    board.teams.filter(({ locks }) => locks.some(({ id }) => id === lockId)).length;
  const locksOf = (team: number) =>
    (board.teams.find(({ number }) => number === team) ?? report).locks.length;
  const lead = `${board.game.title} · ${when(board.createdAt)}${board.phase === "ended" ? "" : " · Not ended yet"}`;
  return (
    <AdminPage title={`Report: ${titleOf(board)}`} lead={lead} actions={actions}>
      <Figures report={report} noun={noun} />
      <Table
        title={`By ${part.toLowerCase()}`}
        columns={[part, "Solved", "Median time", hinted && "Hints", words.wrong, words.commonest]}
      >
        {report.locks.map((lock) => (
          <tr key={lock.id}>
            <th scope="row">{lock.title}</th>
            <td>
              <Solved lock={lock} started={teamsWith(lock.id)} noun={noun} />
            </td>
            <td>{time(lock.medianMs)}</td>
            {hinted && <td>{lock.hints}</td>}
            <td>{lock.wrongCount}</td>
            {words.commonest && (
              <td className="w-1/3 min-w-72">
                <Commonest lock={lock} noun={noun} />
              </td>
            )}
          </tr>
        ))}
      </Table>
      <Table
        title={`By ${noun}`}
        columns={["Name", "Result", "Solved", "Time", hinted && "Hints", words.wrong, "Rating"]}
      >
        {report.teams.map((team) => (
          <tr key={team.number}>
            <th scope="row">{team.name}</th>
            <td>{team.result}</td>
            <td>
              {team.started ? `${team.solved}/${locksOf(team.number)}` : NONE}
              {team.waived > 0 && <span className="text-muted text-xs"> and {team.waived} waived</span>}
            </td>
            <td>{time(team.started ? team.timeMs : null)}</td>
            {hinted && <td>{team.hints}</td>}
            <td>{team.wrongCount}</td>
            <td>{team.rating?.toFixed(1) ?? NONE}</td>
          </tr>
        ))}
      </Table>
    </AdminPage>
  );
}

function Figures({ report, noun }: { report: Report; noun: string }) {
  const votes = report.ratings.reduce((sum, count) => sum + count, 0);
  const stars = report.ratings.reduce((sum, count, index) => sum + count * (index + 1), 0);
  const spread = report.ratings.flatMap((count, index) => (count ? `${count} gave ${index + 1}` : []));
  const figures = [
    ["Finished", `${report.won}/${report.started}`, `Of the ${noun}s that started`],
    ["Median time", time(report.medianMs), "To finish, with penalties"],
    ["Rating", votes ? `${(stars / votes).toFixed(1)}/5` : NONE, spread.reverse().join(", ") || "None given"],
  ];
  return (
    <dl className="lesson-report grid gap-3 sm:grid-cols-3 print:grid-cols-3">
      {figures.map(([label, value, note]) => (
        <div key={label} className="rounded-2xl border border-line bg-surface px-5 py-4">
          <dt className="eyebrow text-muted">{label}</dt>
          <dd className="font-heading font-semibold text-4xl lining-nums">{value}</dd>
          <dd className="mt-1 text-muted text-sm">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The share and its count are both out of all who started, and the rest are accounted for. */
function Solved({ lock, started, noun }: { lock: LockReport; started: number; noun: string }) {
  if (lock.solveRate === null) return NONE;
  const percent = `${Math.round(100 * lock.solveRate)}%`;
  const rest = [
    [lock.waived, "waived"],
    [lock.reached - lock.solved - lock.waived, "unsolved"],
    [started - lock.reached, "not reached"],
  ].flatMap(([count, what]) => (count ? `${count} ${what}` : []));
  return (
    <>
      <div className="flex items-center gap-2">
        <span className="w-11">{percent}</span>
        <span className="h-2 w-20 overflow-hidden rounded-full bg-sunken print:hidden">
          <span className="block h-full bg-good" style={{ width: percent }} />
        </span>
      </div>
      <p className="text-muted text-xs">
        {[`${lock.solved} of ${counted(started, noun)}`, ...rest].join("; ")}
      </p>
    </>
  );
}

function Commonest({ lock, noun }: { lock: LockReport; noun: string }) {
  return (
    <ul className="grid grid-cols-1 divide-y divide-line/60 text-sm *:not-first:pt-1 *:not-last:pb-1">
      {lock.wrongAnswers.map(({ answer, teams }) => (
        <li key={answer} className="flex items-end justify-between gap-3">
          <Guess words={answer} pictures={lock.pictures} />{" "}
          <span className="shrink-0 text-muted">({counted(teams, noun)})</span>
        </li>
      ))}
      {lock.otherWrong > 0 && <li className="text-muted">and {lock.otherWrong} more</li>}
    </ul>
  );
}

interface TableProps {
  title: string;
  columns: (string | false)[];
  children: ReactNode;
}

function Table({ title, columns, children }: TableProps) {
  return (
    <div className="grid grid-cols-1 gap-3">
      <h2 className="font-heading font-semibold text-2xl">{title}</h2>
      <section
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, and a keyboard must reach that
        tabIndex={0}
        className="overflow-x-auto rounded-2xl border border-line bg-surface"
      >
        <table className="w-full min-w-160 text-left tabular-nums [&_:is(th,td)]:px-4 [&_:is(th,td)]:py-2.5 [&_:is(th,td)]:align-top">
          <thead className="text-muted text-sm">
            <tr>
              {columns
                .filter((column) => column !== false)
                .map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
            </tr>
          </thead>
          <tbody className="*:break-inside-avoid *:border-line *:border-t [&_th]:font-semibold">
            {children}
          </tbody>
        </table>
      </section>
    </div>
  );
}
