import { Check, Hourglass } from "lucide-react";
import type { SeatView } from "../api/room";
import { GameSpread, Intro } from "../app/GameSpread";
import { LessonSeat } from "../lesson/LessonSeat";
import { Button, cx, Panel, SEAT_TEXT, Switch, useRoleName } from "../ui";
import { othersIn, useRoom, useRoomWords } from "./context";
import { Dealt } from "./deal/Dealt";
import { RejoinWord, RoomLink } from "./Links";
import { Dot } from "./Presence";
import { StorageWarning } from "./StorageWarning";
import { nextSeat, sizesOf } from "./size";

export function Lobby() {
  const { room, engine, send } = useRoom();
  const t = useRoomWords();
  const { game, policy } = room;
  const others = othersIn(room);
  const team = room.seat === "team";
  const inviting = policy.playersAdmit && (team ? game.players.max > 1 : Boolean(nextSeat(room)));
  return (
    <GameSpread
      game={game}
      eyebrow={policy.playersAdmit ? (room.team ?? t("door.room", { code: room.code })) : t("lesson.joined")}
      brief
      more={<Intro game={game} />}
      dock={policy.playersStart ? <Ready /> : <WaitingForHost />}
    >
      <StorageWarning />
      {!policy.playersAdmit && (
        <Panel className="text-center">
          <p
            data-testid="team-name"
            className="font-heading font-semibold text-4xl text-primary-ink lining-nums"
          >
            {room.team}
          </p>
          <p role="status" className="mt-1 text-muted empty:hidden">
            {others.length
              ? t(others.every(({ taken }) => taken) ? "lesson.findOthers" : "lesson.short")
              : game.players.max > 1 && t("lobby.devices", { count: room.seats[0]?.devices })}
          </p>
        </Panel>
      )}
      {inviting && (
        <Panel as="section" className="grid gap-3">
          <h2 className="text-center text-muted">{t(team ? "lobby.inviteTeam" : "lobby.invite")}</h2>
          <p
            data-testid="room-code"
            className="flex justify-center gap-1.5 font-bold font-mono text-3xl text-primary-ink"
          >
            {[...room.code].map((letter, place) => (
              <span
                // biome-ignore lint/suspicious/noArrayIndexKey: a code never changes
                key={place}
                className="grid h-14 w-11 place-items-center rounded-lg border border-line bg-sunken"
              >
                {letter}
              </span>
            ))}
          </p>
          <RoomLink kind="join" />
        </Panel>
      )}
      {!team && (
        <fieldset className="grid min-w-0 gap-2 sm:grid-cols-2">
          <legend className="eyebrow mb-2 text-muted">{t(room.couch ? "lobby.first" : "lobby.pick")}</legend>
          {room.seats.map((seat) => (
            <RoleCard key={seat.seat} {...seat} />
          ))}
        </fieldset>
      )}
      <GoOnWithout />
      <Dealt at="lobby" />
      {team && inviting && (
        <p role="status" className="flex items-center justify-center gap-2 text-muted">
          <Dot online /> {t("lobby.devices", { count: room.seats[0]?.devices })}
        </p>
      )}
      <Panel className="sm:py-4">{policy.playersAdmit ? <RejoinWord /> : <LessonSeat />}</Panel>
      {engine.Lobby && <engine.Lobby room={room} />}
      {policy.playersStart && (
        <Panel className="sm:py-4">
          <Switch
            label={t("lobby.relaxed")}
            hint={t("lobby.relaxedHelp")}
            checked={room.relaxed}
            onChange={(relaxed) => send({ type: "room:relax", relaxed })}
          />
        </Panel>
      )}
    </GameSpread>
  );
}

function RoleCard({ seat, taken, online, ready }: SeatView) {
  const { room, send } = useRoom();
  const t = useRoomWords();
  const roleName = useRoleName(room.game);
  if (seat === "team") return null;
  const mine = seat === room.seat;
  const status = mine ? "you" : !taken ? "empty" : ready ? "ready" : online ? "here" : "away";
  return (
    <label
      className={cx(
        "relative flex cursor-pointer flex-col gap-1 rounded-2xl border bg-surface p-4 transition",
        SEAT_TEXT[seat],
        mine ? "border-current shadow-[inset_0_0_0_1px,0_0_32px_-16px]" : "border-line hover:border-edge",
      )}
    >
      <input
        type="radio"
        name="role"
        checked={mine}
        onChange={() => send({ type: "room:pickRole", role: seat })}
        className="absolute inset-0 size-full cursor-pointer appearance-none rounded-2xl"
      />
      <span className="flex flex-wrap items-center justify-between gap-x-3">
        <span className="font-heading font-semibold text-xl">{roleName(seat)}</span>
        {!room.couch && (
          <span
            aria-live="polite"
            className={cx("flex items-center gap-1.5 font-semibold text-xs", !mine && "text-muted")}
          >
            {mine || ready ? <Check aria-hidden className="size-4" /> : <Dot online={online} />}
            {t(`lobby.status.${status}`)}
          </span>
        )}
      </span>
      <span className="text-muted text-sm">{room.game.roles?.[seat]?.blurb}</span>
    </label>
  );
}

/** In a lobby that takes whoever comes, someone who looked in and left need not be waited for. */
function GoOnWithout() {
  const { room, send } = useRoom();
  const t = useRoomWords();
  const roleName = useRoleName(room.game);
  if (!room.mostSeats || !sizesOf(room.game).includes(room.seats.length - 1)) return null;
  return othersIn(room).map(
    ({ seat, online }) =>
      seat !== "team" &&
      !online && (
        <Button
          key={seat}
          variant="secondary"
          size="sm"
          onClick={() => send({ type: "room:dropSeat", seat })}
        >
          {t("lobby.without", { role: roleName(seat) })}
        </Button>
      ),
  );
}

function WaitingForHost() {
  const t = useRoomWords();
  return (
    <p
      role="status"
      className="flex min-h-14 items-center justify-center gap-3 rounded-xl border border-primary bg-surface px-4 py-2 font-semibold sm:text-lg"
    >
      <Hourglass aria-hidden className="size-5 shrink-0 text-primary-ink" />
      {t("lobby.waiting.host")}
    </p>
  );
}

function Ready() {
  const { room, send } = useRoom();
  const t = useRoomWords();
  const ready = room.seats.some(({ seat, ready }) => seat === room.seat && ready);
  const others = othersIn(room);
  const note = ready
    ? t(`lobby.waiting.${others.every(({ taken }) => taken) ? "ready" : "join"}`)
    : others.length > 0 &&
      t(
        others.every(({ ready }) => ready)
          ? "lobby.theyWait"
          : room.mostSeats && nextSeat(room)
            ? "lobby.open"
            : "lobby.call",
        {
          most: room.mostSeats,
        },
      );
  return (
    <>
      <p role="status" className="text-center text-muted text-sm not-empty:mb-2">
        {note}
      </p>
      <Button
        size="lg"
        className="w-full"
        variant={ready ? "secondary" : "primary"}
        icon={ready ? Check : undefined}
        aria-pressed={ready}
        onClick={() => send({ type: "room:ready", ready: !ready })}
      >
        {t("lobby.ready")}
      </Button>
    </>
  );
}
