// The ways to start on another level: a new one, a file, or a code.
import { FilePlus, FolderOpen } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { adminApi } from "../../../admin/api";
import { Fault, Field, useWork } from "../../../admin/forms";
import type { EditorsCopy } from "../../../api/admin";

import { Button, Dialog, FileButton, Form } from "../../../ui";
import { DraftField } from "./draftField";
import { LevelDocument, NEW, type Opened } from "./levelDocument";
import { blank, type DocumentProps, fetchLevel } from "./loading";
import { tidyName } from "./versionNames";

export function NewAndOpen({ onOpen }: Pick<DocumentProps, "onOpen">) {
  const [open, setOpen] = useState(false);
  const [code, setCode] = useState("");
  const work = useWork();
  const navigate = useNavigate();

  const start = (next: Opened) => {
    setOpen(false);
    onOpen(new LevelDocument(NEW, next));
  };
  const openFile = ([file]: [File, ...File[]]) =>
    work.run(async () => {
      const { draft } = await adminApi<EditorsCopy>("drafts/open", { body: file });
      start({
        draft,
        base: null,
        revision: null,
        openedAs: new DraftField(draft).at("roomCode").text.slice(0, 40),
      });
    });
  const load = () =>
    work.run(async () => {
      await fetchLevel(tidyName(code));
      setOpen(false);
      await navigate(`/admin/editor/${encodeURIComponent(tidyName(code))}`);
    });
  return (
    <>
      <Button size="sm" variant="ghost" icon={FilePlus} onClick={() => start(blank())}>
        <span className="max-lg:sr-only">New</span>
      </Button>
      <Button size="sm" variant="ghost" icon={FolderOpen} onClick={() => setOpen(true)}>
        <span className="max-lg:sr-only">Open</span>
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Open a level">
        <div className="grid grid-cols-1 gap-4">
          <Form onSubmit={load} className="flex items-start gap-2">
            <Field
              label="Its code"
              hint="Such as CA02, or CA02.TAG for its version in the language with that tag."
              value={code}
              required
              onChange={({ target }) => setCode(target.value)}
            />
            <Button type="submit" disabled={work.busy || !code.trim()} className="mt-6.5 flex-1">
              Load
            </Button>
          </Form>
          <FileButton
            accept=".json,application/json"
            icon={FolderOpen}
            variant="secondary"
            disabled={work.busy}
            onFiles={openFile}
          >
            Open file
          </FileButton>
          <Fault>{work.fault}</Fault>
        </div>
      </Dialog>
    </>
  );
}
