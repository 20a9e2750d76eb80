import { Download, FileQuestion } from "lucide-react";
import { useLayoutEffect, useMemo, useRef, useState } from "react";
import type { QuestionSet } from "../../api/questions";
import { Button, ButtonLink, EmptyState, Select, toast, useTabState } from "../../ui";
import { AdminPage, Pending } from "../AdminPage";
import { useAdmin } from "../api";
import { counted, languageName } from "../format";
import { Field } from "../forms";
import { PasteOrChoose, ReadingState } from "./Bring";
import { type Draft, isNew, setDraft, useDrafts } from "./drafts";
import { asItem } from "./items";
import { QuestionList, type View } from "./QuestionList";
import { lastFiles, nextKey, TITLE_LENGTH, useReading, withReading } from "./reading";
import { SaveBar } from "./SaveBar";
import { Skipped } from "./Skipped";

const LANGUAGES =
  "ar bn ca cs cy da de el en es eu fa fi fr ga gd he hi hu id it ja ko la nl no pa pl pt ro ru sv sw tr uk ur vi zh".split(
    " ",
  );

export function SetPage({ id }: { id: string }) {
  const draft = useDrafts()[id];
  // A new set's draft goes a moment before the next page comes.
  const last = useRef(draft);
  last.current = draft ?? last.current;
  if (!isNew(id)) return <KeptSet id={id} draft={draft} />;
  return last.current ? <Editor id={id} draft={last.current} changed /> : <Gone />;
}

function KeptSet({ id, draft }: { id: string; draft?: Draft }) {
  const { data, error, reload } = useAdmin<QuestionSet>(`question-sets/${id}`);
  const kept = useMemo(() => {
    if (!data) return undefined;
    const { title, subject, language, revision, questions } = data;
    return { title, subject, language, revision, items: questions.map(asItem) };
  }, [data]);
  const gone = error?.code === "unknown_set";
  const shown = draft ?? (gone ? undefined : kept);
  if (shown) return <Editor id={id} draft={shown} changed={Boolean(draft)} onDiscard={reload} />;
  if (gone) return <Gone />;
  return (
    <AdminPage title="Questions">
      <Pending error={error} reload={reload} />
    </AdminPage>
  );
}

function Gone() {
  return (
    <AdminPage title="Questions">
      <EmptyState
        icon={FileQuestion}
        title="There is no such set"
        text="It has been deleted, or was never kept."
      >
        <ButtonLink to="/admin/questions">All your sets</ButtonLink>
      </EmptyState>
    </AdminPage>
  );
}

interface EditorProps {
  id: string;
  draft: Draft;
  changed: boolean;
  onDiscard?: () => void;
}

function Editor({ id, draft, changed, onDiscard }: EditorProps) {
  const [stored, setView] = useTabState<View>(`setView.${id}`);
  const [atFirst] = useState<View>(draft.items[0]?.prompt === "" ? { open: 0 } : {});
  const view = stored ?? atFirst;
  const [filesRead, setFilesRead] = useState(0);
  // A file takes a while to read, and she may go on typing.
  const latest = useRef(draft);
  latest.current = draft;
  const change = (changes: Partial<Draft>) => setDraft(id, { ...latest.current, ...changes });
  const reading = useReading((found) => {
    const first = nextKey(latest.current);
    change(withReading(latest.current, found));
    lastFiles.set(id, found.file);
    setView({ at: first });
    setFilesRead((count) => count + 1);
    toast(`Read ${counted(found.preview.questions.length, "question")}.`);
  });
  // Before an open question brings itself into sight.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);

  const { title, subject, language, read } = draft;
  const file = lastFiles.get(id);
  const languages = [...new Set([...LANGUAGES, language])].map((tag): [string, string] => [
    tag,
    languageName(tag),
  ]);
  const actions = (
    <>
      {file && read?.columns[0] && (
        <Button
          variant="secondary"
          size="sm"
          onClick={() => reading.ask({ file, columns: read.columns, again: true })}
        >
          Change how the columns are read
        </Button>
      )}
      {!isNew(id) &&
        ["CSV", "GIFT"].map((format) => <Export key={format} id={id} format={format} changed={changed} />)}
    </>
  );

  return (
    <AdminPage
      title={title.trim() || "New set"}
      lead={
        isNew(id) ? "Right answers are ticked. Mend whatever needs it, and then keep the set." : undefined
      }
      actions={actions}
    >
      <ReadingState reading={reading} dropping="Drop it to add its questions to this set" />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-[2fr_1fr_1fr]">
        <Field
          label="Title"
          maxLength={TITLE_LENGTH}
          value={title}
          onChange={({ target }) => change({ title: target.value })}
        />
        <Field
          label="Subject"
          maxLength={TITLE_LENGTH}
          value={subject}
          onChange={({ target }) => change({ subject: target.value })}
        />
        <div className="grid grid-cols-1 gap-1.5">
          <label htmlFor="set-language" className="font-semibold text-sm">
            Language
          </label>
          <Select
            id="set-language"
            className="picker min-h-12! rounded-xl! border-edge! bg-sunken! font-normal! text-base!"
            value={language}
            options={languages.sort(([, one], [, other]) => one.localeCompare(other))}
            onChange={(tag) => change({ language: tag })}
          />
        </div>
      </div>
      {read && read.skippedCount > 0 && <Skipped {...read} />}
      <QuestionList draft={draft} view={view} onView={setView} onItems={(items) => change({ items })} />
      <details>
        <summary className="py-2.5 font-semibold">Add more from a file, or by pasting</summary>
        <PasteOrChoose key={filesRead} reading={reading} />
      </details>
      {changed && <SaveBar id={id} draft={draft} view={view} onView={setView} onDiscard={onDiscard} />}
    </AdminPage>
  );
}

/** It gives what is saved, so it waits for any changes to be. */
function Export({ id, format, changed }: { id: string; format: string; changed: boolean }) {
  const look = { variant: "secondary", size: "sm", icon: Download, children: `Export as ${format}` } as const;
  if (changed) return <Button {...look} disabled />;
  return <ButtonLink {...look} download to={`/api/admin/question-sets/${id}/${format.toLowerCase()}`} />;
}
