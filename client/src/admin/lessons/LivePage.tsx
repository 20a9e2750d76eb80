import { ArrowLeft, ChartColumn, KeyRound, Presentation, Users } from "lucide-react";
import { useState } from "react";
import type { GridView } from "../../api/lessons";
import { useTitle } from "../../app/Page";
import { ButtonLink, Chip, EmptyState } from "../../ui";
import { AdminPage, Pending } from "../AdminPage";
import { counted } from "../format";
import { Fault } from "../forms";
import { AllowAllHints } from "./Asking";
import { Controls } from "./Controls";
import { LockDialog, TeamDialog } from "./Dialogs";
import { Grid, type Picked } from "./Grid";
import { NeedsYou } from "./NeedsYou";
import { NOUNS, PHASES, titleOf } from "./standing";
import { AddTime, Message } from "./TeamActions";
import { type LessonProps, useLesson } from "./useLesson";

export const LOST = "The server is not answering, so this page is out of date. It keeps trying.";

export function LivePage() {
  const { board, error, reload, give } = useLesson();
  if (board) return <Live board={board} give={give} lost={Boolean(error)} />;
  return (
    <AdminPage title="Lesson">
      <Pending error={error} reload={reload} />
    </AdminPage>
  );
}

function Live({ board, give, lost }: LessonProps & { lost: boolean }) {
  const [picked, pick] = useState<Picked>({});
  useTitle(titleOf(board));
  const team = board.teams.find(({ number }) => number === picked.team);
  const lock = board.locks.find(({ id }) => id === picked.lockId);
  const dialog = { board, give, onClose: () => pick({}) };
  const removed = picked.team !== undefined && !team;
  return (
    <div className="min-h-dvh overflow-x-clip">
      <header className="top-0 z-20 flex flex-wrap items-center gap-x-4 gap-y-2 border-line border-b bg-background px-4 py-2 lg:sticky">
        <ButtonLink to="/admin/lessons" aria-label="All lessons" variant="ghost" size="sm">
          <ArrowLeft aria-hidden className="size-5" />
        </ButtonLink>
        <div className="min-w-0 flex-1 basis-56">
          <h1 className="truncate font-heading font-semibold text-2xl">{titleOf(board)}</h1>
          <p className="flex flex-wrap items-center gap-x-2 text-muted text-sm">
            <span data-testid="lesson-code" className="font-bold font-mono text-base text-primary-ink">
              {board.code}
            </span>
            <Chip tone={board.phase === "running" ? "good" : "neutral"}>{PHASES[board.phase]}</Chip>
            {counted(board.teams.length, NOUNS[board.grouping])}
            {board.name && ` · ${board.game.title}`}
          </p>
        </div>
        <div className="flex flex-wrap items-center gap-2">
          <ButtonLink
            to={`/admin/lessons/${board.id}/projector`}
            target="_blank"
            variant="ghost"
            size="sm"
            icon={Presentation}
          >
            Projector
          </ButtonLink>
          <AnswerKeyLink board={board} />
          <ButtonLink to={`/admin/lessons/${board.id}/report`} variant="ghost" size="sm" icon={ChartColumn}>
            Report
          </ButtonLink>
          <Controls board={board} give={give} />
        </div>
      </header>
      <main className="grid grid-cols-1 items-start gap-5 p-4 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="grid grid-cols-1 gap-3">
          <Fault>{lost && LOST}</Fault>
          {board.teams.length ? (
            <Grid board={board} onPick={pick} />
          ) : (
            <EmptyState
              icon={Users}
              title="Nobody has joined yet"
              text="Put the projector page on the big screen. Keep this one to yourself: it shows pupils’ answers and rejoin words."
            >
              <ButtonLink to={`/admin/lessons/${board.id}/projector`} target="_blank">
                Show the code and QR code
              </ButtonLink>
            </EmptyState>
          )}
        </div>
        <aside className="grid grid-cols-1 gap-4 lg:sticky lg:top-22 lg:-m-1 lg:max-h-[calc(100dvh-6rem)] lg:overflow-y-auto lg:p-1">
          {board.phase !== "waiting" && board.phase !== "ended" && board.timed && <AddTime give={give} />}
          <Message give={give} />
          <AllowAllHints board={board} give={give} />
          <NeedsYou board={board} give={give} onPick={pick} />
        </aside>
      </main>
      {lock
        ? !removed && <LockDialog {...dialog} lock={lock} team={team} />
        : team && <TeamDialog {...dialog} team={team} />}
    </div>
  );
}

export function AnswerKeyLink({ board }: { board: GridView }) {
  const query = board.lang ? `?lang=${encodeURIComponent(board.lang)}` : "";
  return (
    <ButtonLink
      to={`/admin/lessons/${board.id}/answers${query}`}
      target="_blank"
      variant="ghost"
      size="sm"
      icon={KeyRound}
    >
      Answer key
    </ButtonLink>
  );
}
