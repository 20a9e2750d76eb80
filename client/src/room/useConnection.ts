import { useEffect, useMemo } from "react";
import { Connection } from "./connection";

/** A connection that lasts as long as the component, and comes back as soon as the page is looked at. */
export function useConnection(code: string, token: string): Connection {
  const connection = useMemo(() => new Connection(code, token), [code, token]);
  useEffect(() => {
    const stop = new AbortController();
    const follow = () => {
      if (!document.hidden) connection.wake();
      // A phone that has gone to a call is away, and the clock should know. A laptop's window may only be covered.
      else if (matchMedia("(pointer: coarse)").matches) connection.rest();
    };
    document.addEventListener("visibilitychange", follow, stop);
    window.addEventListener("online", follow, stop);
    connection.wake();
    return () => {
      stop.abort();
      connection.leave();
    };
  }, [connection]);
  return connection;
}

/** Keeps the screen on, where the browser can. It lets go whenever the page is hidden, so ask again. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    const ask = () => {
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => null);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      void held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
