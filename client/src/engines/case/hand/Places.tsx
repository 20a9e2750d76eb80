import { Check, Search, Skull } from "lucide-react";
import { useState } from "react";
import { Button, cx, SEAT_TEXT, Sheet } from "../../../ui";
import type { PlaceView } from "../api";
import { useCase, useMoves } from "../context";
import { Plan } from "../Plan";
import { Choice, Marked, Portrait, Section } from "../parts";

export function Places() {
  const { play, t, mine, roleName } = useCase();
  const { open } = useMoves();
  return (
    <>
      <div className="mx-auto w-full max-w-[min(100%,32rem)]">
        <Plan
          inRoom={(room) => (
            <>
              {mine(room) ? (
                <span className="case-room-tag" data-own>
                  {t("plan.yours")}
                </span>
              ) : (
                <span className={cx("case-room-tag", SEAT_TEXT[room.seat])}>{roleName(room.seat)}</span>
              )}
              {room.id === play.found && (
                <span className="case-room-tag my-auto text-bad">
                  <Skull aria-hidden className="size-3.5" />
                  {t("plan.body")}
                </span>
              )}
              {mine(room) && (
                <button
                  type="button"
                  aria-label={t("search.commit", { place: room.name })}
                  className="case-room-own"
                  onClick={() => open({ name: "search", room: room.id })}
                />
              )}
            </>
          )}
        />
      </div>
      <Section title={t("plan.places")} note={t(play.leads.length ? "plan.note" : "search.noLead")}>
        {play.rooms.filter(mine).map((room) => (
          <div key={room.id}>
            <h4 className="mb-1 font-heading font-semibold">{room.name}</h4>
            <div className="grid grid-cols-3 gap-1.5">
              {room.places.map((place) => (
                <button
                  key={place.id}
                  type="button"
                  data-place={place.id}
                  disabled={place.searched}
                  className="case-option case-place"
                  onClick={() => open({ name: "search", room: room.id, place: place.id })}
                >
                  <PlaceName place={place} />
                </button>
              ))}
            </div>
          </div>
        ))}
      </Section>
    </>
  );
}

function PlaceName({ place }: { place: PlaceView }) {
  const { t } = useCase();
  return (
    <>
      {place.name} <Marked id={place.id} />
      {place.searched && (
        <span className="flex items-center gap-1 font-normal text-xs">
          <Check aria-hidden className="size-3" />
          {t("search.done")}
        </span>
      )}
    </>
  );
}

/** With a `room`, it offers only that room's places. */
export function SearchSheet({ room: only, place }: { room?: string; place?: string }) {
  const { play, room, t, mine, suspectOf } = useCase();
  const { send, open } = useMoves();
  const [chosen, setChosen] = useState(place);
  const rooms = play.rooms.filter((each) => mine(each) && (!only || each.id === only));
  const target = rooms.flatMap(({ places }) => places).find(({ id, searched }) => id === chosen && !searched);
  const barred = !play.candles ? t("pending.dark") : !play.leads.length && t("search.noLead");
  const search = async (id: string) => {
    await send({ type: "case:search", place: id });
    open(null);
  };
  const footer = (
    <div className="grid gap-2">
      <Button
        icon={Search}
        data-testid="commit"
        disabled={!target || Boolean(barred)}
        onClick={() => target && search(target.id)}
      >
        {target ? t("search.commit", { place: target.name }) : t("search.choose")}
      </Button>
      {!barred && !room.relaxed && <p className="text-center text-muted text-xs">{t("search.cost")}</p>}
    </div>
  );
  return (
    <Sheet
      open
      onClose={() => open(null)}
      title={t("search.title")}
      description={barred || t("search.text")}
      footer={footer}
    >
      <div className="grid grid-cols-1 gap-3">
        {play.leads.map(({ suspect, text }) => (
          <div key={suspect} className="flex items-start gap-2.5">
            <Portrait of={suspectOf(suspect)} className="w-10" />
            <p className="min-w-0 font-serif leading-snug">“{text}”</p>
          </div>
        ))}
        {rooms.map(({ id, name, places }) => (
          <fieldset key={id}>
            <legend className="eyebrow mb-1.5 text-primary-ink">{name}</legend>
            <div className="grid grid-cols-3 gap-1.5">
              {places.map((each) => (
                <Choice
                  key={each.id}
                  group="place"
                  value={each.id}
                  chosen={chosen}
                  onChoose={setChosen}
                  disabled={each.searched}
                  className="case-place"
                >
                  <PlaceName place={each} />
                </Choice>
              ))}
            </div>
          </fieldset>
        ))}
      </div>
    </Sheet>
  );
}
