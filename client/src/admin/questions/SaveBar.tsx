import { Check } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import type { SetSummary } from "../../api/questions";
import { asRefusal, Refusal } from "../../app/http";
import { Button, toast } from "../../ui";
import { adminChange, remember } from "../api";
import { counted } from "../format";
import { Fault, useConfirm, useWork } from "../forms";
import { type Draft, draftOf, isNew, setDraft } from "./drafts";
import { asQuestion, faultOf } from "./items";
import type { View } from "./QuestionList";

/** A set may be 10 MiB, and a school's line can be slow. */
const SAVE_MS = 120_000;

interface SaveBarProps {
  id: string;
  draft: Draft;
  view: View;
  onView: (view: View) => void;
  onDiscard?: () => void;
}

export function SaveBar({ id, draft, view, onView, onDiscard }: SaveBarProps) {
  const { busy, fault, run } = useWork();
  const [tried, setTried] = useState<Draft>();
  const [stale, setStale] = useState(false);
  const [question, confirm] = useConfirm();
  const navigate = useNavigate();
  const items = draft.items.filter(({ deleted }) => !deleted);
  const asNew = isNew(id) || stale;

  const finished = () => {
    const { title, subject, language } = draft;
    if (!title.trim()) throw new Refusal("invalid", "Give the set a title.");
    if (!items.length) throw new Refusal("invalid", "A set needs at least one question.");
    const unfinished = items.find(faultOf);
    if (unfinished) {
      onView({ at: unfinished.key, open: unfinished.key });
      throw new Refusal(
        "invalid",
        `Question ${items.indexOf(unfinished) + 1} is not finished. ${faultOf(unfinished)}`,
      );
    }
    return { title, subject, language, questions: items.map(asQuestion) };
  };
  const send = (body: object) =>
    asNew
      ? adminChange<SetSummary>("question-sets", { body, timeoutMs: SAVE_MS })
      : adminChange<SetSummary>(`question-sets/${id}`, {
          method: "PUT",
          body: { ...body, revision: draft.revision },
          timeoutMs: SAVE_MS,
        });
  const save = async () => {
    setTried(draft);
    const contents = finished();
    const saved = await send(contents).catch((error) => {
      const { code, message } = asRefusal(error);
      if (code !== "conflict" && code !== "unknown_set") throw error;
      setStale(true);
      throw new Refusal(code, `${message} Keep yours as a new set, or discard your changes.`);
    });
    remember(`question-sets/${saved.id}`, { ...saved, questions: contents.questions });
    const typedSince = draftOf(id) === draft ? undefined : draftOf(id);
    setDraft(saved.id, typedSince ? { ...typedSince, revision: saved.revision } : null);
    toast(`${saved.title} is saved.`);
    if (asNew) await leave(`/admin/questions/${saved.id}`);
    // In a saved set, a question's key is its place.
    else if (!typedSince) onView({ at: items.findIndex(({ key }) => key === view.at) });
  };
  const leave = async (to: string) => {
    await navigate(to, { replace: true });
    setDraft(id, null);
  };
  const discard = () =>
    confirm({
      title: isNew(id) ? "Discard this set?" : "Discard your changes?",
      description: isNew(id) ? "It has not been kept." : "The set stays as it was last saved.",
      confirmLabel: "Discard",
      onConfirm: () => {
        if (isNew(id)) return void leave("/admin/questions");
        setDraft(id, null);
        onView({});
        onDiscard?.();
      },
    });

  return (
    <div className="sticky bottom-3 [html:has(&)]:scroll-pb-28 z-10 grid grid-cols-1 gap-3 rounded-2xl border border-edge bg-raised p-3 shadow-2xl">
      {(stale || tried === draft) && <Fault>{fault}</Fault>}
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="min-w-0 flex-1 pl-2 text-muted max-sm:hidden">
          {isNew(id) ? "Not kept yet" : "Your changes are not saved yet"}
        </p>
        <Button variant="ghost" disabled={busy} onClick={discard}>
          Discard
        </Button>
        <Button icon={Check} disabled={busy} onClick={() => run(save)}>
          {stale ? "Keep as a new set" : isNew(id) ? `Keep ${counted(items.length, "question")}` : "Save"}
        </Button>
      </div>
      {question}
    </div>
  );
}
