// Keeps a copy of this device's unfinished work on the server, for a device that has lost its own.
import i18next from "i18next";
import { useEffect } from "react";
import { api, asRefusal } from "../../../app/http";
import { useRoom } from "../../../room/context";
import { toast } from "../../../ui";
import { newId } from "../../../ui/ids";
import { markPending } from "../../../ui/presses";
import { roomScope, useSavedState } from "../../../ui/savedState";
import { browserStorage, tabStorage } from "../../../ui/storage";
import type { KeepWork, TeamWork, Work } from "../api";
import type { Values } from "../challenges/challenge";
import { WORK } from "../challenges/draft";

const SEND_EVERY_MS = 5000;
/** The server's limit for a station, in characters. */
const LONGEST_WORK = 20_000;

/** How a station's work here stands to the server's copies. */
interface Copy {
  /** This device's own. There is none until it changes something. */
  id?: string;
  /** The one that it took up. */
  from?: string;
  /** What the server was last given, or gave. */
  text?: string;
  /** The server would not keep that. */
  tooLong?: boolean;
}

/** Each is by station. They are apart so that sending, in one tab, never writes over typing in another. */
interface Shelves {
  [WORK]: Values;
  "work.copy": Copy;
  "work.others": Work[];
}

const keyOf = (code: string, name: string) => `kept.${roomScope(code, "team")}.${name}`;

function read<Name extends keyof Shelves>(code: string, name: Name): Record<string, Shelves[Name]> {
  return (browserStorage.read(keyOf(code, name)) ?? {}) as Record<string, Shelves[Name]>;
}

function write<Name extends keyof Shelves>(code: string, name: Name, id: string, value: Shelves[Name]): void {
  browserStorage.write(keyOf(code, name), { ...read(code, name), [id]: value });
}

/** A terminal's old lines can be had again, so they make way. */
function packed(values: Values): string {
  const whole = JSON.stringify(values);
  return whole.length <= LONGEST_WORK ? whole : JSON.stringify({ ...values, lines: undefined });
}

function unsent(work: Record<string, Values>, copies: Record<string, Copy>): [id: string, text: string][] {
  return Object.entries(work)
    .map(([id, values]): [string, string] => [id, packed(values)])
    .filter(([id, text]) => text !== copies[id]?.text);
}

let sending = Promise.resolve();

async function sendChanged(code: string, token: string): Promise<void> {
  for (const [stationId, text] of unsent(read(code, WORK), read(code, "work.copy"))) {
    const copy = read(code, "work.copy")[stationId] ?? {};
    const { id = newId(), from } = copy;
    write(code, "work.copy", stationId, { ...copy, id });
    const body: KeepWork = { id, stationId, text, replaces: from };
    const refusal = await api(`rooms/${code}/work`, { body, token }).then(() => null, asRefusal);
    if (refusal?.passing) return;
    const tooLong = refusal?.code === "too_much_work" || text.length > LONGEST_WORK;
    write(code, "work.copy", stationId, { id, from, text, tooLong });
    if (tooLong && !copy.tooLong) toast(i18next.t("stations:work.tooLong"), "bad");
  }
}

/** Sends each station's work that has changed. What does not get through goes next time. */
export function sendWork(code: string, token: string): Promise<void> {
  sending = sending.then(() => sendChanged(code, token));
  return sending;
}

function valuesOf({ text }: Work): Values {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

function takeUp(code: string, work: Work): void {
  const values = valuesOf(work);
  write(code, "work.copy", work.stationId, { from: work.id, text: packed(values) });
  write(code, WORK, work.stationId, values);
}

/** Where this device has no work of its own, it takes up the team's newest. The rest is offered. */
async function fetchWork(code: string, token: string): Promise<void> {
  const { copies } = await api<TeamWork>(`rooms/${code}/work`, { token });
  const others: Record<string, Work[]> = {};
  for (const work of copies) {
    if (!read(code, WORK)[work.stationId]) takeUp(code, work);
    const { id, text } = read(code, "work.copy")[work.stationId] ?? {};
    if (work.id !== id && work.text !== text)
      others[work.stationId] = [...(others[work.stationId] ?? []), work];
  }
  browserStorage.write(keyOf(code, "work.others"), others);
}

/** A tab that was open through an upgrade has its work under `draft.CODE.STATION.NAME`. */
function takeUpTabDrafts(code: string): void {
  const start = `draft.${code}.`;
  for (const key of tabStorage.keys(start)) {
    const dot = key.lastIndexOf(".");
    const id = key.slice(start.length, dot);
    write(code, WORK, id, { [key.slice(dot + 1)]: tabStorage.read(key), ...read(code, WORK)[id] });
    tabStorage.write(key, null);
  }
}

/** For play and for the pause screen, where the last of the work goes. */
export function useWorkKeeping(): void {
  const { room, token } = useRoom();
  const { code } = room;
  const over = Boolean(room.result);
  useEffect(() => {
    if (over) return;
    takeUpTabDrafts(code);
    const stop = new AbortController();
    let fetched = false;
    const round = async () => {
      if (stop.signal.aborted) return;
      await sendWork(code, token);
      if (!fetched)
        fetched = await fetchWork(code, token).then(
          () => true,
          () => false,
        );
      setTimeout(round, SEND_EVERY_MS);
    };
    void round();
    document.addEventListener("visibilitychange", () => sendWork(code, token), stop);
    return () => {
      stop.abort();
      void sendWork(code, token);
    };
  }, [code, token, over]);
}

type Standing = "kept" | "sending" | "tooLong";

function standing(work: Record<string, Values>, copies: Record<string, Copy>): Standing {
  if (unsent(work, copies).length) return "sending";
  return Object.keys(work).some((id) => copies[id]?.tooLong) ? "tooLong" : "kept";
}

/** Whether the server has all of this device's work. */
export function useWorkStanding(): Standing {
  const [work] = useSavedState<Record<string, Values>>(WORK, {});
  const [copies] = useSavedState<Record<string, Copy>>("work.copy", {});
  return standing(work, copies);
}

/** This device's own work joins the round, once the server has it. */
async function swap(code: string, token: string, stationId: string): Promise<void> {
  await sendWork(code, token);
  const copies = read(code, "work.copy");
  const own = standing({ [stationId]: read(code, WORK)[stationId] ?? {} }, copies);
  if (own !== "kept") return toast(i18next.t(`stations:work.${own}`), "bad");
  const [next, ...rest] = read(code, "work.others")[stationId] ?? [];
  if (!next) return;
  const { id, from, text = "{}" } = copies[stationId] ?? {};
  write(code, "work.others", stationId, [...rest, { id: id ?? from ?? newId(), stationId, text }]);
  takeUp(code, next);
}

/** A way to go round the team's other work at a station, if it has any. */
export function useOtherWork(stationId: string): (() => void) | null {
  const { room, token } = useRoom();
  const [others] = useSavedState<Record<string, Work[]>>("work.others", {});
  return others[stationId]?.length ? () => markPending(swap(room.code, token, stationId)) : null;
}
