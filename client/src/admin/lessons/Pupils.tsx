import { UserX } from "lucide-react";
import { useState } from "react";
import type { Pupil, TeamRecord } from "../../api/lessons";
import { Dot } from "../../room/Presence";
import { Confirm, IconButton, Select } from "../../ui";
import { roleOf } from "./standing";
import { useOrder } from "./TeamActions";
import type { LessonProps } from "./useLesson";

type Props = LessonProps & { team: TeamRecord };

/** Each seat's rejoin word, and each pupil in it, by the number on that pupil's own screens. */
export function Pupils({ board, give, team }: Props) {
  return team.seats.map(({ seat }) => (
    <section key={seat} className="grid grid-cols-1 gap-1">
      <h3 className="flex flex-wrap items-baseline justify-between gap-x-2 font-semibold text-sm">
        {roleOf(board, seat) ?? "Pupils"}
        <span className="font-normal text-muted">
          Rejoin word <strong className="font-mono text-base text-primary-ink">{team.words[seat]}</strong>
        </span>
      </h3>
      <ul className="grid grid-cols-1 gap-1 empty:after:text-muted empty:after:content-['Nobody']">
        {team.pupils
          .filter((pupil) => pupil.seat === seat)
          .map((pupil) => (
            <Row key={pupil.id} board={board} give={give} team={team} pupil={pupil} />
          ))}
      </ul>
    </section>
  ));
}

function Row({ board, give, team, pupil }: Props & { pupil: Pupil }) {
  const { busy, order } = useOrder(give);
  const [ejecting, setEjecting] = useState(false);
  const [moveTo, setMoveTo] = useState("");
  const name = `Pupil ${pupil.number}`;
  const who = { team: team.number, pupil: pupil.id };
  const places = board.teams
    .filter(({ expired }) => !expired)
    .flatMap(({ number, name, seats }) =>
      seats.map(({ seat }) => ({
        to: number,
        seat,
        name: [name, roleOf(board, seat)].filter(Boolean).join(", "),
      })),
    )
    .filter(({ to, seat }) => to !== team.number || seat !== pupil.seat);
  const place = places.find(({ to, seat }) => `${to}${seat}` === moveTo);
  return (
    <li className="flex items-center gap-2">
      <Dot online={pupil.online} />
      <p className="min-w-0 flex-1 leading-tight">
        {name}
        <span className="block text-muted text-xs">
          {pupil.online ? "Online" : pupil.superseded ? "An earlier device" : "Offline"}
        </span>
      </p>
      {places.length > 0 && (
        <Select
          aria-label={`Move ${name}`}
          className="field min-h-11 w-36! text-sm"
          value=""
          disabled={busy}
          options={places.map(({ to, seat, name }) => [`${to}${seat}`, name])}
          onChange={setMoveTo}
        >
          <option value="">Move to…</option>
        </Select>
      )}
      <IconButton icon={UserX} label={`Eject ${name}`} disabled={busy} onClick={() => setEjecting(true)} />
      <Confirm
        open={Boolean(place)}
        title={`Move ${name} to “${place?.name}”?`}
        description="Their screen follows. The seat that they leave gets a new rejoin word."
        confirmLabel="Move"
        onConfirm={() => place && order({ type: "move", ...who, to: place.to, seat: place.seat }, "Moved.")}
        onClose={() => setMoveTo("")}
      />
      <Confirm
        open={ejecting}
        danger
        title={`Eject ${name} from “${team.name}”?`}
        description="The game goes on without them, and the seat gets a new rejoin word."
        confirmLabel="Eject"
        onConfirm={() => order({ type: "eject", ...who }, "Ejected.")}
        onClose={() => setEjecting(false)}
      />
    </li>
  );
}
