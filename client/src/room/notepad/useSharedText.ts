import { type FormEvent, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { useSavedState } from "../../ui";
import { newId } from "../../ui/ids";
import { playerScope } from "../../ui/savedState";
import { useRoom } from "../context";
import { followCursor, merge } from "./merge";

export const NOTEPAD_LENGTH = 10_000;
const SEND_AFTER_MS = 300;
/** Android's keyboards go on composing the last word until a space is typed, which may be never. */
const COMPOSING_MS = 3000;

/** What has been typed and not yet saved. Every tab shows it, and one of them sends it. */
interface Unsaved {
  tab: string;
  text: string;
  /** The server's text that it was typed on top of. */
  base: { text: string; revision: number };
  /** The write that awaits an answer. After a reload, its id tells whether it arrived. */
  sending?: { id: string; text: string };
}

/**
 * The notepad as this player has typed it. The server takes a write only on top of its latest revision,
 * so the partner's words are always merged in here first, and nobody's are lost.
 */
export function useSharedText() {
  const { room, send, token } = useRoom();
  const remote = { text: room.notepad?.text ?? "", revision: room.notepad?.revision ?? 0 };
  const [tab] = useState(newId);
  const [unsaved, setUnsaved] = useSavedState<Unsaved | null>("notepad", null, playerScope(room.code, token));
  const [composing, setComposing] = useState(false);
  const [refused, setRefused] = useState<string>();
  const text = unsaved?.text ?? remote.text;
  const mine = unsaved?.tab === tab ? unsaved : null;
  const behind = mine !== null && remote.revision > mine.base.revision;

  useEffect(() => {
    const takeOver = () => setUnsaved((now) => now && { ...now, tab });
    takeOver();
    addEventListener("focus", takeOver);
    return () => removeEventListener("focus", takeOver);
  }, [setUnsaved, tab]);

  useLayoutEffect(() => {
    // Changing the text under an input method would break the word that is being composed.
    if (!mine || mine.sending || composing) return;
    if (mine.text === mine.base.text) setUnsaved(null);
    else if (behind) setUnsaved({ tab, text: merge(mine.base.text, mine.text, remote.text), base: remote });
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: each letter starts the wait again
  useEffect(() => {
    if (!composing) return;
    const timer = setTimeout(() => setComposing(false), COMPOSING_MS);
    return () => clearTimeout(timer);
  }, [composing, text]);

  // Two sets of notes may not fit together. They then wait here, whole, until some are deleted.
  const fits = [...text].length <= NOTEPAD_LENGTH && text !== refused;
  const due = mine && !mine.sending && !behind && fits && mine.text !== mine.base.text;
  useEffect(() => {
    if (!due) return;
    const begin = () => setUnsaved((now) => now && { ...now, sending: { id: newId(), text: now.text } });
    const timer = setTimeout(begin, SEND_AFTER_MS);
    return () => clearTimeout(timer);
  }, [due, setUnsaved]);

  const write = useEffectEvent(async () => {
    if (!mine?.sending) return;
    const { sending, base } = mine;
    const sent = await send({ type: "notepad:update", ...sending, revision: base.revision });
    if (!sent.ok && sent.code === "left") return;
    if (!sent.ok && sent.code !== "stale") setRefused(sending.text);
    const saved = sent.ok ? { text: sending.text, revision: base.revision + 1 } : base;
    setUnsaved((now) =>
      now?.sending?.id === sending.id ? { tab: now.tab, text: now.text, base: saved } : now,
    );
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each write is sent once
  useEffect(() => void write(), [mine?.sending?.id]);

  const type = ({ currentTarget: { value } }: FormEvent<HTMLTextAreaElement>) =>
    setUnsaved((now) => ({ base: remote, ...now, tab, text: value }));
  const box = {
    ref: (element: HTMLTextAreaElement | null) => showIn(element, text),
    onInput: type,
    onCompositionUpdate: () => setComposing(true),
    onCompositionEnd: () => setComposing(false),
  };
  return { text, saved: !unsaved, box };
}

/** Keeps a box's text up to date, and its cursor by the same words. */
function showIn(box: HTMLTextAreaElement | null, text: string): void {
  if (!box || box.value === text) return;
  const { value: before, selectionStart, selectionEnd } = box;
  box.value = text;
  const follow = (cursor: number) => followCursor(cursor, before, text);
  if (before) box.setSelectionRange(follow(selectionStart), follow(selectionEnd));
}
