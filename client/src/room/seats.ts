import { useNavigate } from "react-router";
import type { Admission, RoomView } from "../api/room";
import { forgetSavedState } from "../ui/savedState";
import { browserStorage, tabStorage } from "../ui/storage";

/** A seat that this browser holds, with enough to offer it under Continue. */
export interface HeldSeat {
  code: string;
  token: string;
  seat: RoomView["seat"];
  role: string | null;
  gameId?: string;
  title: string;
  cover: string | null;
  finished: boolean;
}

const MOST_HELD = 24;

/** Newest first. A team's seat is listed once, however many tokens a save file or a link has given for it. */
export function heldSeats(code?: string): HeldSeat[] {
  const held = browserStorage.read("seats");
  const seats: HeldSeat[] = Array.isArray(held) ? held.filter((seat) => seat?.token) : [];
  return seats
    .filter((seat) => seat.seat !== "team" || seat === seats.find((other) => other.code === seat.code))
    .filter((seat) => !code || seat.code === code);
}

/** Each tab has a seat of its own, so that every seat can be played in one browser. */
export function tabToken(code: string): string | null {
  const token = tabStorage.read(`seat.${code}`);
  return typeof token === "string" ? token : null;
}

/** This tab was showing the room, and has not been to another page since. */
export function wasReloaded(code: string, token: string): boolean {
  return tabToken(code) === token && !tabStorage.read(`away.${code}`);
}

export function rememberSeat(token: string, room: RoomView): void {
  const { code, seat, game, couch, team, phase } = room;
  tabStorage.write(`seat.${code}`, token);
  // A look back at the last results must not take the table's game out of Continue.
  if (room.nextRoom) return;
  const role = seat === "team" || couch ? team : (game.roles?.[seat]?.name ?? null);
  const held = {
    code,
    token,
    seat,
    role,
    gameId: game.id,
    title: game.title,
    cover: game.cover,
    finished: phase === "finished",
  };
  const others = heldSeats().filter((other) => other.token !== token);
  browserStorage.write("seats", [held, ...others].slice(0, MOST_HELD));
  forgetSavedState(heldSeats().flatMap((seat) => (seat.finished ? [] : seat.code)));
}

export function forgetSeat(code: string, token: string): void {
  browserStorage.write(
    "seats",
    heldSeats().filter((other) => other.token !== token || other.code !== code),
  );
  if (tabToken(code) === token) tabStorage.write(`seat.${code}`, null);
}

/** Takes the seat that the server has just given, and goes to its room. */
export function useEnterRoom(): (admission: Admission, options?: { replace?: boolean }) => void {
  const navigate = useNavigate();
  return ({ code, playerToken }, options) => {
    tabStorage.write(`seat.${code}`, playerToken);
    tabStorage.write(`away.${code}`, true);
    // The history entry outlives a reload even where storage is blocked.
    void navigate(`/room/${code}`, { ...options, state: { playerToken } });
  };
}
