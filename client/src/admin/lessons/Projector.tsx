import { Check, Maximize } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { GridView, LessonLink } from "../../api/lessons";
import { useTitle } from "../../app/Page";
import { timeUsed } from "../../room/RoomClock";
import { appUrl, ButtonLink, cx, formatTime, IconButton } from "../../ui";
import { Pending } from "../AdminPage";
import { useAdmin } from "../api";
import { Fault } from "../forms";
import { LetBackIn } from "./Asking";
import { Controls } from "./Controls";
import { LOST } from "./LivePage";
import { standing, titleOf } from "./standing";
import { useLesson } from "./useLesson";

const UNREACHABLE =
  "Only this computer can open that address. For pupils to join, start the server with --lan, or in Docker set TWOKEYS_PUBLIC_URL.";

/** For the whole class to read, so it is in the lesson's language and shows no answers and no rejoin words. */
export function Projector() {
  const { path, board, error, reload, give } = useLesson();
  const link = useAdmin<LessonLink>(`${path}/link?base=${encodeURIComponent(appUrl(""))}`);
  const { t } = useTranslation("lesson", { lng: board?.lang ?? "en" });
  useTitle(board && titleOf(board));
  if (!board) return <Pending error={error} reload={reload} />;
  if (!link.data) return <Pending error={link.error} reload={link.reload} />;
  const address = link.data.url.replace(/^https?:\/\/|\/lesson\/\w+$/g, "");
  return (
    // Everything is sized in em from the window, so a projector of any resolution shows the same page.
    <main className="candlelit flex min-h-dvh flex-col gap-[0.7em] p-[1em] pb-2 text-[max(0.8rem,min(2vw,3.4vh))]">
      <div
        lang={board.lang ?? "en"}
        className="flex flex-wrap items-center justify-center gap-x-[2.5em] gap-y-[1em]"
      >
        <div className="min-w-0 flex-1 basis-[24em]">
          <h1 className="truncate font-heading font-semibold text-[1.5em]">{titleOf(board)}</h1>
          <p className="mt-[0.3em] text-[1.1em] text-muted">{t("projector.goTo")}</p>
          <p className="break-all font-bold text-[2.1em] leading-tight">{address}</p>
          <p className="mt-[0.3em] text-[1.1em] text-muted">{t("projector.enter")}</p>
          <p
            data-testid="lesson-code"
            className="font-bold font-mono text-[7.2em] text-primary-ink leading-none tracking-[0.06em]"
          >
            {board.code}
          </p>
        </div>
        <img src={link.data.qr} alt={t("projector.qr")} className="size-[15.5em] rounded-[0.8em]" />
      </div>
      <div lang={board.lang ?? "en"} className="flex-1 border-line border-t pt-[0.5em]">
        <div className="mb-[0.4em] flex items-baseline justify-between gap-[1em]">
          <h2 aria-live="polite" className="font-semibold text-[1.3em]">
            {t(`projector.${board.phase}`)}
          </h2>
          <ClassClock board={board} />
        </div>
        <Teams board={board} />
      </div>
      <div className="flex flex-wrap items-center justify-end gap-2 text-base">
        <div className="flex-1 basis-80">
          <Fault>{error ? LOST : link.data.reach === "this-device" && UNREACHABLE}</Fault>
        </div>
        <div className="flex flex-wrap items-center justify-end gap-2">
          <ButtonLink to={`/admin/lessons/${board.id}`} variant="ghost" size="sm">
            Live grid
          </ButtonLink>
          {document.fullscreenEnabled && (
            <IconButton
              icon={Maximize}
              label="Full screen"
              onClick={() =>
                document.fullscreenElement
                  ? document.exitFullscreen()
                  : document.documentElement.requestFullscreen()
              }
            />
          )}
          <LetBackIn board={board} give={give} />
          <Controls board={board} give={give} />
        </div>
      </div>
    </main>
  );
}

/** Penalties and one team's extra time are that team's own, so they are left out. */
function ClassClock({ board: { clock, phase, now } }: { board: GridView }) {
  if (!clock.limit || phase === "waiting" || phase === "ended") return null;
  return (
    <p role="timer" className="font-bold font-mono text-[2em] leading-none">
      {formatTime(Math.max(0, clock.limit.ms - timeUsed(clock, now)))}
    </p>
  );
}

/** Above this many teams, their names are drawn smaller. */
const FEW_TEAMS = 16;

function Teams({ board }: { board: GridView }) {
  return (
    <ul
      className={cx(
        "grid grid-cols-[repeat(auto-fill,minmax(8.5em,1fr))] gap-[0.3em]",
        board.teams.length > FEW_TEAMS ? "text-[0.68em]" : "text-[0.9em]",
      )}
    >
      {board.teams.map((team) => (
        <li
          key={team.number}
          className={cx(
            "relative isolate flex animate-pop items-center gap-[0.3em] overflow-hidden rounded-[0.4em] px-[0.5em] py-[0.15em] font-semibold",
            team.verdict === "won" ? "bg-good text-on-primary" : "bg-raised",
          )}
        >
          <span className="flex-1 truncate">{team.name}</span>
          {team.verdict === "won" ? (
            <Check aria-hidden className="size-[1em] shrink-0" strokeWidth={3} />
          ) : (
            <span
              className="absolute inset-y-0 left-0 -z-10 bg-good/35 transition-[width] duration-700"
              style={{ width: `${(100 * standing(team, board.now).done) / (team.locks.length || 1)}%` }}
            />
          )}
          {board.phase === "waiting" && team.seats.some(({ taken }) => !taken) && (
            <span className="text-primary-ink">
              {team.seats.filter(({ taken }) => taken).length}/{team.seats.length}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
