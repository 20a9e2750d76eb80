import { Handshake, Repeat } from "lucide-react";
import { Button, Panel, SEAT_TEXT } from "../../ui";
import type { RevealView } from "./api";
import { PAIR, type SyncProps, useSync } from "./parts";

type CountItProps = Pick<SyncProps, "room" | "send"> & { reveal: RevealView; index: number };

/** Two answers that differ score a point if both players say that they should. */
export function CountIt({ reveal, index, room, send }: CountItProps) {
  const { t, partner: role } = useSync();
  const say = (count: boolean) => send({ type: "sync:count", reveal: index, count, step: null });
  const asker = reveal.countedBy[0];
  const mine = asker === room.seat;
  return (
    <div className="grid justify-items-center gap-2 text-center">
      <p role="status" className="text-accent-ink text-sm empty:sr-only">
        {asker && t(mine ? "count.waiting" : "count.asked", { role })}
      </p>
      <div className="flex flex-wrap justify-center gap-2">
        {!mine && (
          <Button variant="secondary" size="sm" icon={Handshake} onClick={() => say(true)}>
            {t(asker ? "count.yes" : "count.ask")}
          </Button>
        )}
        {mine && room.couch && (
          <Button variant="secondary" size="sm" icon={Repeat} onClick={() => send({ type: "room:pass" })}>
            {t("pass", { role })}
          </Button>
        )}
        {asker && (
          <Button variant="ghost" size="sm" onClick={() => say(false)}>
            {t(mine ? "count.withdraw" : "count.no")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** The partner's question about answers that this player has already put away. */
export function EarlierAnswers(props: CountItProps) {
  const { t } = useSync();
  const { prompt, answers } = props.reveal;
  return (
    <Panel as="section" aria-label={t("count.earlier")} className="grid animate-rise gap-1 text-center">
      <p className="text-muted text-sm">{prompt}</p>
      {PAIR.map((seat) => (
        <p key={seat} className={`font-hand text-2xl leading-none ${SEAT_TEXT[seat]}`}>
          {answers[seat]?.join(", ")}
        </p>
      ))}
      <CountIt {...props} />
    </Panel>
  );
}
