import { type ChangeEvent, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { useRoom } from "../context";
import { followCursor, merge } from "./merge";

export const NOTEPAD_LENGTH = 10_000;
const SEND_AFTER_MS = 300;
/** Android's keyboards go on composing the last word until a space is typed, which may be never. */
const COMPOSING_MS = 3000;

/**
 * The notepad as this player has typed it. The server takes a write only on top of its latest revision,
 * so the partner's words are always merged in here first, and nobody's are lost.
 */
export function useSharedText() {
  const { room, send } = useRoom();
  const remote = room.notepad ?? { text: "", revision: 0 };
  const ref = useRef<HTMLTextAreaElement>(null);
  const selection = useRef<[number, number]>(null);
  const [text, setText] = useState(remote.text);
  /** The server's text that `text` was typed on top of. */
  const [base, setBase] = useState({ text: remote.text, revision: remote.revision });
  const [sending, setSending] = useState(false);
  const [composing, setComposing] = useState(false);
  const [refused, setRefused] = useState<string>();
  const saved = text === base.text;

  useLayoutEffect(() => {
    if (selection.current) ref.current?.setSelectionRange(...selection.current);
    selection.current = null;
    // Changing the text under an input method would break the word that is being composed.
    if (sending || composing || remote.revision <= base.revision) return;
    const merged = [...merge(base.text, text, remote.text)].slice(0, NOTEPAD_LENGTH).join("");
    if (ref.current) {
      const { selectionStart, selectionEnd } = ref.current;
      selection.current = [
        followCursor(selectionStart, text, merged),
        followCursor(selectionEnd, text, merged),
      ];
    }
    setText(merged);
    setBase(remote);
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: each letter starts the wait again
  useEffect(() => {
    if (!composing) return;
    const timer = setTimeout(() => setComposing(false), COMPOSING_MS);
    return () => clearTimeout(timer);
  }, [composing, text]);

  const save = useEffectEvent(async () => {
    setSending(true);
    const sent = await send({ type: "notepad:update", text, revision: base.revision });
    if (sent.ok) setBase({ text, revision: base.revision + 1 });
    else if (sent.code !== "stale") setRefused(text);
    setSending(false);
  });
  const due = !saved && !sending && text !== refused && remote.revision <= base.revision;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(save, SEND_AFTER_MS);
    return () => clearTimeout(timer);
  }, [due]);

  const box = {
    ref,
    value: text,
    onChange: (event: ChangeEvent<HTMLTextAreaElement>) => setText(event.target.value),
    onCompositionUpdate: () => setComposing(true),
    onCompositionEnd: () => setComposing(false),
  };
  return { text, saved, box };
}
