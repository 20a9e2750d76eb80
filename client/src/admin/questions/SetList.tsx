import { Copy, Pencil, Plus, Trash2 } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { useNavigate } from "react-router";
import type { SetSummary, SetList as Sets } from "../../api/questions";
import { Button, ButtonLink, IconButton, toast } from "../../ui";
import { AdminPage, Pending, Rows, Section } from "../AdminPage";
import { adminChange, useAdmin } from "../api";
import { counted, languageName, when } from "../format";
import { Fault, useConfirm, useWork } from "../forms";
import { PasteOrChoose, ReadingState } from "./Bring";
import { type Draft, isNew, newId, setDraft, useDrafts } from "./drafts";
import { blankItem } from "./items";
import { EMPTY_DRAFT, lastFiles, pasted, useReading, withReading } from "./reading";

const ROW_BUTTON = { size: "sm", variant: "ghost" } as const;

export function SetList() {
  const { data, error, reload } = useAdmin<Sets>("question-sets");
  const drafts = Object.entries(useDrafts());
  const { fault, run } = useWork();
  const [question, confirm] = useConfirm();
  const navigate = useNavigate();

  const start = (draft: Draft, file?: File) => {
    const id = newId();
    setDraft(id, draft);
    if (file) lastFiles.set(id, file);
    navigate(`/admin/questions/${id}`);
  };
  const reading = useReading((found) => start(withReading(EMPTY_DRAFT, found), found.file));
  usePaste(reading.read);

  const copy = async ({ id }: SetSummary) => {
    const { title } = await adminChange<SetSummary>(`question-sets/${id}/copy`, { method: "POST" });
    toast(`${title} is now one of your sets.`);
  };
  const remove = ({ id, title, questionCount }: SetSummary) =>
    confirm({
      title: `Delete ${title}?`,
      description: `It has ${counted(questionCount, "question")}. This cannot be undone.`,
      confirmLabel: "Delete",
      onConfirm: () =>
        run(async () => {
          await adminChange(`question-sets/${id}`, { method: "DELETE" });
          setDraft(id, null);
        }),
    });

  return (
    <AdminPage
      title="Questions"
      lead="Bring the questions that you already have. You see them all before anything is kept."
      actions={
        <Button
          variant="secondary"
          icon={Plus}
          onClick={() => start({ ...EMPTY_DRAFT, items: [blankItem(0)] })}
        >
          Write a new set
        </Button>
      }
    >
      <ReadingState reading={reading} dropping="Drop it to see its questions" />
      <div hidden={Boolean(reading.asking)}>
        <PasteOrChoose reading={reading} />
      </div>
      <Fault>{fault}</Fault>
      {drafts.length > 0 && (
        <Section title="Not saved yet" lead="These last until you close this tab.">
          <Rows>
            {drafts.map(([id, { title }]) => (
              <li key={id}>
                <p className="min-w-0 flex-1 font-semibold">
                  {!isNew(id) && "Changes to "}
                  {title || "A set with no title"}
                </p>
                <ButtonLink to={`/admin/questions/${id}`} {...ROW_BUTTON} icon={Pencil}>
                  Carry on
                </ButtonLink>
              </li>
            ))}
          </Rows>
        </Section>
      )}
      {data ? (
        <Section title="Your sets">
          <Rows empty="None yet.">
            {data.sets.map((set) => (
              <li key={set.id} aria-label={set.title}>
                <div className="min-w-0 flex-1 basis-80">
                  <h3 className="font-semibold">{set.title}</h3>
                  <p className="text-muted text-sm">{facts(set)}</p>
                </div>
                <div className="flex items-center gap-1">
                  <ButtonLink to={`/admin/questions/${set.id}`} {...ROW_BUTTON} icon={Pencil}>
                    Open
                  </ButtonLink>
                  <Button {...ROW_BUTTON} icon={Copy} onClick={() => run(() => copy(set))}>
                    Copy
                  </Button>
                  <IconButton icon={Trash2} label="Delete" onClick={() => remove(set)} />
                </div>
              </li>
            ))}
          </Rows>
        </Section>
      ) : (
        <Pending error={error} reload={reload} />
      )}
      {question}
    </AdminPage>
  );
}

function facts({ subject, language, questionCount, savedAt }: SetSummary): string {
  const all = [
    subject,
    counted(questionCount, "question"),
    language !== "en" && languageName(language),
    `saved ${when(savedAt)}`,
  ];
  return all.filter(Boolean).join(" · ");
}

/** What is pasted outside any box is read at once. */
function usePaste(read: (file: File) => void): void {
  const onPaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    if (target instanceof HTMLTextAreaElement || !clipboardData) return;
    // Text comes first, since a spreadsheet also puts a picture of its cells on the clipboard.
    const text = clipboardData.getData("text/plain");
    const file = text.trim() ? pasted(text) : clipboardData.files[0];
    if (file) read(file);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent) => onPaste(event);
    document.addEventListener("paste", listener);
    return () => document.removeEventListener("paste", listener);
  }, []);
}
