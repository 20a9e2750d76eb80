// What pupils are waiting for the teacher to allow: a seat, or hints.
import { Check, DoorOpen, Lightbulb, X } from "lucide-react";
import type { ReactNode } from "react";
import type { GridView, PupilKnock, TeamRecord } from "../../api/lessons";
import { Button, IconButton } from "../../ui";
import { counted } from "../format";
import { NOUNS, roleOf } from "./standing";
import { useOrder } from "./TeamActions";
import type { LessonProps } from "./useLesson";

interface Knocking extends PupilKnock {
  team: TeamRecord;
}

export function knocking(board: GridView): Knocking[] {
  return board.teams.flatMap((team) => team.knocks.map((knock) => ({ ...knock, team })));
}

export function wantingHints(board: GridView): TeamRecord[] {
  return board.teams.filter(({ hints, verdict }) => hints === "asked" && !verdict);
}

function useAnswer({ give }: LessonProps) {
  const { busy, order } = useOrder(give);
  const answer = (knocks: Knocking[], allow: boolean) =>
    order(
      {
        type: "answerKnocks",
        allow,
        knocks: knocks.map(({ team, id }) => ({ team: team.number, knockId: id })),
      },
      `${allow ? "Let in" : "Refused"} ${counted(knocks.length, "pupil")}.`,
    );
  return { busy, answer };
}

/** One press for a whole class on wiped laptops. It leaves out any seat that too many are knocking for. */
export function LetBackIn(props: LessonProps) {
  const { busy, answer } = useAnswer(props);
  const expected = knocking(props.board).filter(({ expected }) => expected);
  if (!expected.length) return null;
  return (
    <Button icon={DoorOpen} disabled={busy} onClick={() => answer(expected, true)}>
      Let {counted(expected.length, "pupil")} back in
    </Button>
  );
}

export function Knocks(props: LessonProps) {
  const { busy, answer } = useAnswer(props);
  const all = knocking(props.board);
  const doubtful = all.filter(({ expected }) => !expected);
  const rows = (knocks: Knocking[]) =>
    knocks.map((knock) => {
      const where = [knock.team.name, roleOf(props.board, knock.seat)].filter(Boolean).join(", ");
      return (
        <Ask
          key={`${knock.team.number}-${knock.id}`}
          yes={`Let ${knock.id} in`}
          no={`Refuse ${knock.id}`}
          busy={busy}
          onAnswer={(allow) => answer([knock], allow)}
        >
          <strong className="font-mono text-lg text-primary-ink">{knock.id}</strong> asks to join {where}
        </Ask>
      );
    });
  return (
    <>
      <LetBackIn {...props} />
      {doubtful.length > 0 && (
        <Group
          title="Check who these are"
          text="They ask for a place that nobody has left, or that others also ask for."
        >
          {rows(doubtful)}
        </Group>
      )}
      {doubtful.length > 1 && (
        <Button size="sm" variant="secondary" disabled={busy} onClick={() => answer(doubtful, false)}>
          Refuse these {doubtful.length}
        </Button>
      )}
      {all.length > doubtful.length && (
        <Group title="Coming back" text="Each asks for the place of a pupil who is offline.">
          {rows(all.filter(({ expected }) => expected))}
        </Group>
      )}
    </>
  );
}

export function HintRequests({ board, give }: LessonProps) {
  const { busy, order } = useOrder(give);
  const asking = wantingHints(board);
  if (!asking.length) return null;
  return (
    <Group
      title="Asking for hints"
      text={`Allow them once you have seen who they are: a spare ${NOUNS[board.grouping]} is a way to get hints for free.`}
    >
      {asking.map(({ number, name }) => (
        <Ask
          key={number}
          yes={`Allow hints for ${name}`}
          no={`Refuse hints for ${name}`}
          busy={busy}
          onAnswer={(allow) =>
            order({ type: "allowHints", teams: [number], allow }, allow ? "Hints allowed." : "Refused.")
          }
        >
          <strong>{name}</strong>
        </Ask>
      ))}
    </Group>
  );
}

/** For a teacher who has counted the teams, and would rather not be asked by each. */
export function AllowAllHints({ board, give }: LessonProps) {
  const { busy, order } = useOrder(give);
  const teams = board.teams.filter(({ verdict, expired }) => !verdict && !expired);
  if (board.game.mistakes !== "guesses" || teams.every(({ hints }) => hints === "allowed")) return null;
  const all = counted(teams.length, NOUNS[board.grouping]);
  const allow = () =>
    order({ type: "allowHints", teams: teams.map(({ number }) => number) }, `Hints allowed for ${all}.`);
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <Button variant="secondary" size="sm" icon={Lightbulb} disabled={busy} onClick={allow}>
        Allow hints for {all}
      </Button>
      <p className="text-muted text-sm">
        If that is how many you see in the room. Otherwise each asks you once.
      </p>
    </div>
  );
}

function Group({ title, text, children }: { title: string; text: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="rounded-xl border border-primary/60 bg-primary/10 py-2 pr-1 pl-3">
      <h3 className="font-semibold">{title}</h3>
      <p className="pr-2 text-muted text-sm">{text}</p>
      <ul className="max-h-64 overflow-y-auto">{children}</ul>
    </section>
  );
}

interface AskProps {
  yes: string;
  no: string;
  busy: boolean;
  onAnswer: (allow: boolean) => void;
  children: ReactNode;
}

function Ask({ yes, no, busy, onAnswer, children }: AskProps) {
  return (
    <li className="flex items-center text-sm">
      <p className="min-w-0 flex-1 leading-tight">{children}</p>
      <IconButton icon={X} label={no} disabled={busy} onClick={() => onAnswer(false)} />
      <IconButton
        icon={Check}
        label={yes}
        className="text-good!"
        disabled={busy}
        onClick={() => onAnswer(true)}
      />
    </li>
  );
}
