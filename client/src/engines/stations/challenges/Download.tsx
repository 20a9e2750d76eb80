import { useCallback, useEffect, useState } from "react";
import type { Progress } from "./challenge";

/** Follows the download of what a type needs, such as Python. */
export function useDownload(load: (progress: Progress) => Promise<void>) {
  const [state, setState] = useState<"loading" | "ready" | "failed">("loading");
  const [share, setShare] = useState(0);
  const fail = useCallback(() => setState("failed"), []);
  const reload = useCallback(() => {
    setState("loading");
    load(setShare).then(() => setState("ready"), fail);
  }, [load, fail]);
  useEffect(reload, [reload]);
  return { state, share, reload, fail };
}

export function Meter({ share, children }: { share: number; children: string }) {
  return (
    <label className="flex items-center justify-between gap-4 text-muted text-sm">
      {children}
      <progress value={share} className="meter w-1/2" />
    </label>
  );
}
