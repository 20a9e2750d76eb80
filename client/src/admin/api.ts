import { QueryClient, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Session } from "../api/admin";
import { api, asRefusal, type Call, Refusal } from "../app/http";
import { browserStorage } from "../ui/storage";
import { createStore, useStore } from "../ui/store";

/** Undefined until the server has said. */
export const session = createStore<Session | undefined>(undefined);

export const queries = new QueryClient({
  // A school's own network may have no internet, and then the browser calls itself offline.
  defaultOptions: { queries: { retry: false, networkMode: "always", refetchOnWindowFocus: false } },
});

/** Every key of what was fetched for a teacher starts with this, and none of it outlasts their sign-in. */
const FETCHED = { queryKey: ["admin"] };
let fetchedFor: string | null | undefined;
session.subscribe(() => {
  if (session.get()?.name !== fetchedFor) queries.removeQueries(FETCHED);
  fetchedFor = session.get()?.name;
});

/** The admin is in English, whichever language this browser plays in. */
export const IN_ENGLISH = { "Accept-Language": "en" };

/** Uploads are proved before they are answered, and a school's line can be slow. */
const UPLOAD_MS = 300_000;

/** Calls `/api/admin/PATH`. If the sign-in has expired, the form appears over the page, which keeps its state. */
export async function adminApi<T>(path: string, call: Call = {}): Promise<T> {
  const send = () =>
    api<T>(`admin/${path}`, {
      timeoutMs: call.body instanceof Blob ? UPLOAD_MS : undefined,
      ...call,
      headers: { ...IN_ENGLISH, "X-CSRF-Token": session.get()?.csrfToken ?? "" },
    });
  try {
    return await send();
  } catch (error) {
    const { code } = asRefusal(error);
    if (code !== "signed_out" && code !== "bad_csrf_token") throw error;
    // Another tab may have signed in afresh.
    const before = session.get()?.name;
    session.set(await api<Session>("admin/session"));
    if (before && session.get()?.name === before) return send();
    throw error;
  }
}

/** Reads `/api/admin/PATH`. What was read before shows meanwhile. */
export function useAdmin<T>(path: string, ask = adminApi) {
  const { data, error, refetch } = useQuery<T, Refusal>({
    queryKey: [...FETCHED.queryKey, path],
    queryFn: () => ask<T>(path),
    enabled: Boolean(useStore(session)?.name),
  });
  return { data, error: error ?? undefined, reload: () => void refetch() };
}

/** Makes a change, then reads afresh whatever is on screen. */
export async function adminChange<T>(path: string, call: Call): Promise<T> {
  const reply = await adminApi<T>(path, call);
  queries.removeQueries({ ...FETCHED, predicate: (query) => !query.getObserversCount() });
  void queries.invalidateQueries(FETCHED);
  return reply;
}

/** Tells `useAdmin` what a change has just made true, so that the old version never shows again. */
export function remember(path: string, data: unknown): void {
  queries.setQueryData([...FETCHED.queryKey, path], data);
}

const SESSION_CHECK_MS = 30_000;
const SIGNED_OUT = "signedOut";

async function checkSession(): Promise<null> {
  const before = session.get();
  const now = await api<Session>("admin/session");
  if (session.get() === before && (!before || now.name !== before.name)) session.set(now);
  return null;
}

/** Who is signed in. It notices a sign-in that has lapsed, or been ended in another tab. */
export function useSession() {
  const current = useStore(session);
  const { error, refetch } = useQuery<null, Refusal>({
    queryKey: ["session"],
    queryFn: checkSession,
    enabled: !current || Boolean(current.name),
    refetchInterval: SESSION_CHECK_MS,
    refetchIntervalInBackground: true,
    refetchOnWindowFocus: true,
  });
  useEffect(() => {
    const onStorage = ({ key }: StorageEvent) => key?.endsWith(SIGNED_OUT) && refetch();
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }, [refetch]);
  return { current, error, reload: () => void refetch() };
}

export async function endSession(): Promise<void> {
  session.set(await adminApi<Session>("session", { method: "DELETE" }));
  for (const signal of [true, null]) browserStorage.write(SIGNED_OUT, signal);
}

/** Refuses at once what the server would refuse only after a long upload. */
export function withinLimit<T extends Blob>(file: T, mebibytes: number, what: string): T {
  if (file.size <= mebibytes * 2 ** 20) return file;
  throw new Refusal("too_large", `That is over the limit of ${mebibytes} MiB for ${what}.`);
}
