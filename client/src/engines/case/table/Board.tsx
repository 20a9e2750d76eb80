import { Eraser, Skull } from "lucide-react";
import { Button, Sheet } from "../../../ui";
import { useCase, useMoves } from "../context";
import { Portrait } from "../parts";
import { CERTAINTIES, marksAt } from "../reading";

/** Each name has a row to itself, which leaves a phone's whole width to the five times. */
export function Board() {
  const { play, t } = useCase();
  const { send } = useMoves();
  const { times, board } = play;
  return (
    <section data-testid="board" aria-label={t("board.title")} className="case-board">
      <table>
        <caption className="sr-only">{t("board.title")}</caption>
        <thead>
          <tr hidden={!board.events.length}>
            {times.map((name, time) => (
              <td key={name} className="case-events" data-death={time === board.death || undefined}>
                {board.events
                  .filter((event) => event.time === time)
                  .map((event) => (
                    <span key={event.name} className="case-event">
                      {event.name}{" "}
                    </span>
                  ))}
              </td>
            ))}
          </tr>
        </thead>
        <tbody className="case-times">
          <tr>
            {times.map((name, time) => (
              <th key={name} scope="col" data-death={time === board.death || undefined}>
                {name}
              </th>
            ))}
          </tr>
        </tbody>
        {play.suspects.map((suspect) => (
          <tbody key={suspect.id}>
            <tr>
              <th colSpan={times.length} scope="rowgroup">
                <span className="flex items-center gap-1.5">
                  <Portrait of={suspect} className="case-face w-6" />
                  {suspect.name}{" "}
                  <span className="truncate font-normal font-sans text-xs">{suspect.belonging}</span>
                </span>
              </th>
            </tr>
            <tr>
              {times.map((name, time) => (
                <td key={name} data-death={time === board.death || undefined}>
                  <Cell suspect={suspect.id} time={time} />
                </td>
              ))}
            </tr>
          </tbody>
        ))}
        <tbody>
          <tr>
            <th colSpan={times.length} scope="rowgroup">
              <span className="flex items-center gap-1.5">
                <Portrait of={play.victim} className="case-face w-6 grayscale" />
                {t("board.death")}
              </span>
            </th>
          </tr>
          <tr>
            {times.map((name, time) => (
              <td key={name} data-death={time === board.death || undefined}>
                <button
                  type="button"
                  aria-label={t("board.diedAt", { time: name })}
                  aria-pressed={time === board.death}
                  data-cell={`death ${time}`}
                  onClick={() => send({ type: "case:pencil", time: time === board.death ? null : time })}
                >
                  {time === board.death && (
                    <span className="case-mark" data-certainty="pencil">
                      <Skull aria-hidden className="mx-auto size-4" />
                      {name}?
                    </span>
                  )}
                </button>
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      <div className="grid gap-1.5 px-2 pt-2.5 pb-1 text-xs">
        <dl className="flex flex-wrap gap-x-3 gap-y-1">
          {CERTAINTIES.map((certainty) => (
            <div key={certainty} className="flex items-center gap-1">
              <dt className="case-mark px-1.5" data-certainty={certainty}>
                {t(`board.${certainty}.name`)}
              </dt>
              <dd>{t(`board.${certainty}.means`)}</dd>
            </div>
          ))}
        </dl>
        <p>{t("board.note")}</p>
      </div>
    </section>
  );
}

function Cell({ suspect, time }: { suspect: string; time: number }) {
  const { play, t, roomOf, suspectOf } = useCase();
  const { open } = useMoves();
  return (
    <button
      type="button"
      data-cell={`${suspect} ${time}`}
      onClick={() => open({ name: "pencil", suspect, time })}
    >
      <span className="sr-only">
        {t("board.cell", { name: suspectOf(suspect).name, time: play.times[time] })}
      </span>
      {marksAt(play.board.marks, suspect, time).map(({ certainty, room, companion, alone }) => (
        <span key={`${certainty} ${room} ${companion}`} className="case-mark" data-certainty={certainty}>
          <small className={certainty === "says" ? undefined : "sr-only"}>
            {" "}
            {t(`board.${certainty}.name`)}{" "}
          </small>
          {room && roomOf(room).name}
          {companion && t("board.with", { name: suspectOf(companion).shortName })}
          {certainty === "pencil" && "?"}
          {alone && <small> {t("board.alone")}</small>}
        </span>
      ))}
    </button>
  );
}

export function PencilSheet({ suspect, time }: { suspect: string; time: number }) {
  const { play, t, suspectOf } = useCase();
  const { send, open } = useMoves();
  const pencilled = marksAt(play.board.marks, suspect, time).find(({ source }) => source === "pencil")?.room;
  const pencil = (room: string | null) => {
    void send({ type: "case:pencil", suspect, time, room });
    open(null);
  };
  return (
    <Sheet
      open
      onClose={() => open(null)}
      title={t("board.cell", { name: suspectOf(suspect).name, time: play.times[time] })}
      description={t("board.pencilText")}
    >
      <div className="grid grid-cols-2 gap-2">
        {play.rooms.map(({ id, name }) => (
          <Button
            key={id}
            data-room={id}
            variant={id === pencilled ? "primary" : "secondary"}
            aria-pressed={id === pencilled}
            className="px-2!"
            onClick={() => pencil(id)}
          >
            {name}
          </Button>
        ))}
        {pencilled && (
          <Button
            variant="ghost"
            icon={Eraser}
            data-room=""
            className="col-span-2"
            onClick={() => pencil(null)}
          >
            {t("board.rubOut")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
