// What a teacher's visit leaves in a browser, and clearing it once they are no longer signed in.
import type { Session } from "../api/admin";
import type { Admission } from "../api/room";
import { api } from "../app/http";
import { forgetSeat, heldSeats } from "../room/seats";
import { browserStorage, tabStorage } from "../ui/storage";

const ROOMS = "teacherRooms";
const MOST_ROOMS = 50;

function teacherRooms(): string[] {
  const codes = browserStorage.read(ROOMS);
  return Array.isArray(codes) ? codes : [];
}

/** A test play opens what pupils may not, and holds the answers that were typed in it. */
export function noteRoom(admission: Admission): Admission {
  browserStorage.write(ROOMS, [admission.code, ...teacherRooms()].slice(0, MOST_ROOMS));
  return admission;
}

export function noteNextRoom(last: string, next: Admission): void {
  if (teacherRooms().includes(last)) noteRoom(next);
}

export function forgetRooms(): void {
  // Release 0.1.0 noted no rooms, but gave each test play this name.
  const named = heldSeats().flatMap(({ code, role }) => (role === "Test play" ? code : []));
  for (const code of [...teacherRooms(), ...named]) {
    for (const { token } of heldSeats(code)) forgetSeat(code, token);
    for (const storage of [browserStorage, tabStorage]) {
      for (const key of storage.keys("")) if (key.split(".").includes(code)) storage.write(key, null);
    }
  }
  browserStorage.write(ROOMS, null);
}

/** For every page's start, since a sign-in can lapse while the browser is closed. */
export async function forgetRoomsIfSignedOut(): Promise<void> {
  if (!teacherRooms().length) return;
  const session = await api<Session>("admin/session").catch(() => null);
  if (session && !session.name) forgetRooms();
}
