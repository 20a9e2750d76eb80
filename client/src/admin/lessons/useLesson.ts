import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useCallback } from "react";
import { useParams } from "react-router";
import type { GridChanges, GridView, LessonOrder } from "../../api/lessons";
import { asRefusal, type Refusal } from "../../app/http";
import { useNow } from "../../ui";
import { newId } from "../../ui/ids";
import { useStore } from "../../ui/store";
import { adminApi, queries, session } from "../api";

/** The server holds each request until the board changes, or for 25 seconds. */
const WAIT_TIMEOUT_MS = 35_000;
const ASK_AGAIN_MS = 100;
const TICK_MS = 500;
const RESENDS = 3;
const RESEND_MS = 700;

export type Give = (order: LessonOrder) => Promise<void>;

export interface LessonProps {
  board: GridView;
  give: Give;
}

interface Seen {
  board: GridView;
  /** Without one, the server answers at once with everything. */
  version: string;
  /** When it arrived, by this device's clock. */
  at: number;
}

const keyOf = (path: string) => ["admin", path, "changes"];

/** The lesson in the address, kept up to date. Any node can answer, so a restart costs only a moment. */
export function useLesson() {
  const id = useParams().id ?? "";
  const path = `lessons/${encodeURIComponent(id)}`;
  const { data, error, refetch } = useQuery<Seen, Refusal>({
    queryKey: keyOf(path),
    queryFn: ({ signal }) => nextBoard(path, signal),
    enabled: Boolean(useStore(session)?.name),
    refetchInterval: ({ state: { error } }) =>
      error ? error.code !== "unknown_lesson" && RESEND_MS : ASK_AGAIN_MS,
    placeholderData: keepPreviousData, // Under the sign-in form, the page keeps what was being typed.
    gcTime: 0,
  });
  const seen = data?.board.id === id && error?.code !== "unknown_lesson" ? data : undefined;
  const ticking = seen && [seen.board, ...seen.board.teams].some(({ clock }) => clock.runningSince !== null);
  const now = useNow(Date.now, ticking ? TICK_MS : null);

  const give = useCallback<Give>(
    async (order) => {
      const board = await deliver(`${path}/orders`, { ...order, id: newId() });
      await queries.cancelQueries({ queryKey: keyOf(path) }); // Its answer may be from before the order.
      queries.setQueryData<Seen>(keyOf(path), { board, version: "", at: Date.now() });
    },
    [path],
  );
  const board = seen && { ...seen.board, now: seen.board.now + now - seen.at };
  return { path, board, error: error ?? undefined, reload: () => void refetch(), give };
}

async function nextBoard(path: string, signal: AbortSignal): Promise<Seen> {
  const { data, error } = queries.getQueryState<Seen>(keyOf(path)) ?? {};
  const last = error ? undefined : data; // After a failure, do not wait to learn that the server is back.
  const { version, now, board, teams, numbers } = await adminApi<GridChanges>(
    `${path}/changes?after=${last?.version ?? ""}`,
    { signal, timeoutMs: WAIT_TIMEOUT_MS },
  );
  const known = new Map([...(last?.board.teams ?? []), ...teams].map((team) => [team.number, team]));
  const rest = (board ?? last?.board) as GridView;
  return {
    board: { ...rest, now, teams: numbers.flatMap((n) => known.get(n) ?? []) },
    version,
    at: Date.now(),
  };
}

/** An order whose answer was lost is sent again under the same id, so it has one effect. */
async function deliver(path: string, body: LessonOrder, resends = RESENDS): Promise<GridView> {
  try {
    return await adminApi<GridView>(path, { body });
  } catch (fault) {
    if (!asRefusal(fault).passing || !resends) throw fault;
    await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    return deliver(path, body, resends - 1);
  }
}
