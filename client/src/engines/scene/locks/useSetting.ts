import { useEffect, useRef } from "react";
import { useSavedState } from "../../../ui/savedState";
import type { PanelView } from "../api";
import { useTools } from "../context";

/**
 * The panel's setting. A dial moves under the finger at once, and the browser keeps it there until the rules
 * have taken it. Whatever a reload, a pause or a closed panel cut off is sent when the panel next shows.
 */
export function useSetting(panel: PanelView, keptAs: string) {
  const { act } = useTools();
  const [ahead, setAhead] = useSavedState<number[] | null>(`${keptAs}.setting`, null);
  const latest = useRef<number[] | null>(null);

  async function adjust(setting: number[]) {
    latest.current = setting;
    setAhead(setting);
    const sent = await act({ type: "scene:adjust", lockId: panel.id, setting });
    const settled = latest.current === setting && (sent.ok || sent.code === "bad_setting");
    if (settled) setAhead((now) => (String(now) === String(setting) ? null : now));
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: once; later, another tab's setting is that tab's to send
  useEffect(() => {
    if (ahead) void adjust(ahead);
  }, []);
  return [ahead ?? panel.setting, adjust] as const;
}
