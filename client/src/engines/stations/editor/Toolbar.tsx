import { ArrowLeft, Download as DownloadIcon, Gamepad2, Redo2, Save, Undo2 } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useNavigate } from "react-router";
import { adminApi, adminChange } from "../../../admin/api";
import { Fault, useWork } from "../../../admin/forms";
import { noteRoom } from "../../../admin/testRooms";
import { sendFault } from "../../../admin/unsaved";
import type { Download, SavedLevel } from "../../../api/admin";
import type { Admission } from "../../../api/room";
import { asRefusal } from "../../../app/http";
import { useEnterRoom } from "../../../room/seats";
import { appUrl, Button, ButtonLink, Dialog, IconButton, toast } from "../../../ui";
import { download as handOver } from "../../../ui/download";
import { tabStorage } from "../../../ui/storage";
import { useStore } from "../../../ui/store";
import { faultsIn } from "./checking";
import { DraftField, type Path } from "./draftField";
import { isUnsaved, type LevelDocument } from "./levelDocument";
import { type DocumentProps, fetchLevel } from "./loading";
import { NewAndOpen } from "./NewAndOpen";
import { nameOfDraft } from "./versionNames";

interface ToolbarProps extends DocumentProps {
  onShow: (path: Path) => void;
}

function howItOpens({ code, lessonOnly, private: hidden }: SavedLevel): string {
  if (lessonOnly) return "It opens only in a lesson.";
  if (hidden) return "It is private: its link is on the Levels page.";
  return `Pupils can play it now with the code ${code}.`;
}

/** Undo, redo and save, wherever the focus is, unless a dialog is open. */
function useShortcuts(doc: LevelDocument, save: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("[role=dialog]")) return;
    if (event.target instanceof Element && event.target.closest("form")) return;
    const action = { z: event.shiftKey ? doc.redo : doc.undo, y: doc.redo, s: save }[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

export function Toolbar({ doc, onOpen, onShow }: ToolbarProps) {
  const state = useStore(doc.state);
  const [downloading, setDownloading] = useState(false);
  const [conflict, setConflict] = useState<string>();
  const work = useWork();
  const unsent = useStore(sendFault);
  const [navigate, enterRoom] = [useNavigate(), useEnterRoom()];

  /** Runs a step that needs a playable level, or else leads to the first thing to mend. */
  const whenPlayable = (step: (draft: typeof state.draft) => Promise<unknown>) =>
    work.run(async () => {
      const { draft } = doc.state.get();
      const [fault] = await faultsIn(draft);
      if (!fault) return step(draft);
      toast(`Not yet. ${fault.text}`, "bad");
      onShow(fault.path);
    });
  const save = (overwrite = false) =>
    whenPlayable(async (draft) => {
      setConflict(undefined);
      const revision = nameOfDraft(draft) === doc.name ? doc.state.get().revision : null;
      try {
        const saved = await adminChange<SavedLevel>("levels", {
          body: { draft, revision, overwrite, openedAs: doc.openedAs },
        });
        doc.markSaved(draft, saved.revision);
        toast(`Saved. ${howItOpens(saved)}`);
        await navigate(`/admin/editor/${doc.name}`, { replace: true });
      } catch (error) {
        const { code, message } = asRefusal(error);
        if (code === "not_yours" || code === "code_taken") onShow(["roomCode"]);
        if (code !== "conflict") throw error;
        setConflict(message);
      }
    });
  const takeTheirs = () =>
    work.run(async () => {
      setConflict(undefined);
      const { draft, revision } = await fetchLevel(nameOfDraft(state.draft));
      doc.write([], draft);
      doc.markSaved(draft, revision);
      toast("This is the saved one. Undo brings yours back.");
      await navigate(`/admin/editor/${doc.name}`, { replace: true });
    });
  const testPlay = () =>
    whenPlayable(async (draft) => {
      const admission = noteRoom(await adminApi<Admission>("drafts/play", { body: { draft } }));
      // A tab that this one opens starts with a copy of its storage, and so has the seat.
      tabStorage.write(`seat.${admission.code}`, admission.playerToken);
      if (!(tabStorage.works() && open(appUrl(`room/${admission.code}`)))) enterRoom(admission);
    });
  const download = (answers: boolean) => {
    const step = async () => {
      const file = await adminApi<Download>("drafts/download", { body: { draft: state.draft, answers } });
      handOver(file.fileName, file.text);
    };
    setDownloading(false);
    return answers ? work.run(step) : whenPlayable(step);
  };
  useShortcuts(doc, () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    void save();
  });

  const unsaved = unsent ? "Not saved. Keep this tab open." : "Not saved yet. Your draft is kept for you.";
  return (
    <header className="top-0 z-20 border-line border-b bg-background md:sticky">
      <div className="flex flex-wrap items-center gap-1 px-3 py-2">
        <ButtonLink to="/admin" variant="ghost" size="sm" icon={ArrowLeft}>
          All levels
        </ButtonLink>
        <div className="min-w-0 flex-1 basis-28 px-2">
          <h1 className="truncate font-heading font-semibold text-lg leading-tight">
            {new DraftField(state.draft).at("title").text || "New level"}
          </h1>
          <p data-testid="saved" className="truncate text-muted text-xs">
            {isUnsaved(state) ? unsaved : state.revision ? `Saved as ${doc.name}` : "Nothing to save yet"}
          </p>
        </div>
        <IconButton icon={Undo2} label="Undo" disabled={!state.past.length} onClick={doc.undo} />
        <IconButton icon={Redo2} label="Redo" disabled={!state.future.length} onClick={doc.redo} />
        <NewAndOpen onOpen={onOpen} />
        <Button size="sm" variant="ghost" icon={DownloadIcon} onClick={() => setDownloading(true)}>
          <span className="max-lg:sr-only">Download</span>
        </Button>
        <Button
          size="sm"
          variant="secondary"
          icon={Gamepad2}
          className="mx-1"
          disabled={work.busy}
          onClick={testPlay}
        >
          Test play
        </Button>
        <Button size="sm" icon={Save} disabled={work.busy} onClick={() => save()}>
          Save
        </Button>
      </div>
      <div className="px-4 pb-2 empty:hidden">
        <Fault>
          {work.fault ??
            (unsent &&
              `Your latest changes are only in this tab. ${unsent.passing ? "They will be sent when the server answers." : unsent.message}`)}
        </Fault>
      </div>
      <Dialog
        open={downloading}
        onClose={() => setDownloading(false)}
        title="Download"
        description="Keep either file from pupils."
      >
        <div className="grid grid-cols-1 gap-2">
          <Button onClick={() => download(false)}>The level</Button>
          <p className="mb-2 text-muted text-sm">Ready for any server to play. Its answers are hashed.</p>
          <Button variant="secondary" onClick={() => download(true)}>
            The editor’s copy
          </Button>
          <p className="text-muted text-sm">With its plain answers, finished or not.</p>
        </div>
      </Dialog>
      <Dialog
        open={!!conflict}
        onClose={() => setConflict(undefined)}
        title="Not saved"
        description={conflict}
      >
        <div className="grid grid-cols-1 gap-2">
          <Button variant="danger" onClick={() => save(true)}>
            Replace it with mine
          </Button>
          <Button variant="secondary" onClick={takeTheirs}>
            Open the saved one
          </Button>
          <Button
            variant="secondary"
            onClick={() => {
              setConflict(undefined);
              onShow(["roomCode"]);
            }}
          >
            Give mine another code
          </Button>
        </div>
      </Dialog>
    </header>
  );
}
