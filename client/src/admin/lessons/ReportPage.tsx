import { Download, LayoutGrid, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useNavigate, useParams } from "react-router";
import type { Board, LockReport, Report } from "../../api/lessons";
import { appUrl, Button, buttonClass, formatTime } from "../../ui";
import { AdminPage, Pending } from "../AdminPage";
import { useAdmin } from "../api";
import { counted, when } from "../words";
import { DeleteLesson } from "./DeleteLesson";
import { AnswerKeyLink } from "./LivePage";
import { NOUNS, titleOf } from "./standing";
import "./report.css";

const NONE = "–";
const time = (ms: number | null) => (ms === null ? NONE : formatTime(ms));

export function ReportPage() {
  const path = `lessons/${encodeURIComponent(useParams().id ?? "")}`;
  const lesson = useAdmin<Board>(path);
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
      <Link to={`/admin/lessons/${board.id}`} className={buttonClass({ variant: "ghost", size: "sm" })}>
        <LayoutGrid aria-hidden className="size-4" /> Live grid
      </Link>
      <AnswerKeyLink board={board} />
      <Button variant="ghost" size="sm" icon={Printer} onClick={() => print()}>
        Print
      </Button>
      <DeleteLesson id={board.id} title={titleOf(board)} onDeleted={() => navigate("/admin/lessons")} />
      <a href={appUrl(`api/admin/${path}/csv`)} download className={buttonClass({ size: "sm" })}>
        <Download aria-hidden className="size-4" /> Download CSV
      </a>
    </>
  );
  const noun = NOUNS[board.grouping];
  const lead = `${board.game.title} · ${when(board.createdAt)}${board.phase === "ended" ? "" : " · Not ended yet"}`;
  return (
    <AdminPage title={`Report: ${titleOf(board)}`} lead={lead} actions={actions}>
      <Figures report={report} noun={noun} />
      <Table
        title="Locks"
        columns={["Lock", "Solved", "Median time", "Hints", "Wrong", "Commonest wrong answers"]}
      >
        {report.locks.map((lock) => (
          <LockRow key={lock.id} lock={lock} noun={noun} />
        ))}
      </Table>
      <Table title={`${noun}s`} columns={["Name", "Result", "Solved", "Time", "Hints", "Wrong", "Rating"]}>
        {report.teams.map((team) => (
          <tr key={team.number}>
            <th scope="row">{team.name}</th>
            <td>{team.result}</td>
            <td>
              {team.solved}/{report.locks.length}
            </td>
            <td>{time(team.timeMs)}</td>
            <td>{team.hints}</td>
            <td>{team.wrongCount}</td>
            <td>{team.rating ?? NONE}</td>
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

function LockRow({ lock, noun }: { lock: LockReport; noun: string }) {
  const percent = `${Math.round(100 * (lock.solveRate ?? 0))}%`;
  return (
    <tr>
      <th scope="row">{lock.title}</th>
      <td>
        <div className="flex items-center gap-2">
          <span className="w-11">{lock.solveRate === null ? NONE : percent}</span>
          <span className="h-2 w-20 overflow-hidden rounded-full bg-sunken print:hidden">
            <span className="block h-full bg-good" style={{ width: percent }} />
          </span>
        </div>
        <p className="text-muted text-xs">
          {lock.solved} of {lock.reached} who reached it{lock.waived > 0 && `; ${lock.waived} waived`}
        </p>
      </td>
      <td>{time(lock.medianMs)}</td>
      <td>{lock.hints}</td>
      <td>{lock.wrongCount}</td>
      <td className="w-1/3">
        <ul className="grid grid-cols-1 gap-0.5 text-sm">
          {lock.wrongAnswers.map(({ answer, teams }) => (
            <li key={answer}>
              <span className="wrap-anywhere font-mono">{answer || "(nothing)"}</span>{" "}
              <span className="text-muted">({counted(teams, noun)})</span>
            </li>
          ))}
        </ul>
      </td>
    </tr>
  );
}

function Table({ title, columns, children }: { title: string; columns: string[]; children: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-3">
      <h2 className="font-heading font-semibold text-2xl capitalize">{title}</h2>
      <section
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, and a keyboard must reach that
        tabIndex={0}
        className="overflow-x-auto rounded-2xl border border-line bg-surface"
      >
        <table className="w-full min-w-160 text-left tabular-nums [&_:is(th,td)]:px-4 [&_:is(th,td)]:py-2.5 [&_:is(th,td)]:align-top">
          <thead className="text-muted text-sm">
            <tr>
              {columns.map((column) => (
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
