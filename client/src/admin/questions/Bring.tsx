import { FileUp } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button, FileButton, Form, Spinner, toast, useBroughtIntoView } from "../../ui";
import { Fault } from "../forms";
import { Columns } from "./Columns";
import { pasted, type useReading } from "./reading";

type Props = { reading: ReturnType<typeof useReading> };

export function PasteOrChoose({ reading: { busy, read } }: Props) {
  const [text, setText] = useState("");
  return (
    <Form onSubmit={() => read(pasted(text))} className="grid grid-cols-1 gap-3">
      <textarea
        aria-label="Paste questions"
        placeholder="Paste questions here, or drop a file anywhere on this page"
        rows={4}
        wrap="off"
        spellCheck={false}
        className="field border-dashed py-3 placeholder:whitespace-normal"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="flex flex-wrap items-center gap-3">
        {text.trim() && (
          <Button type="submit" disabled={busy}>
            Read the questions
          </Button>
        )}
        <FileButton
          variant={text.trim() ? "secondary" : "primary"}
          icon={FileUp}
          disabled={busy}
          onFiles={([file]) => read(file)}
        >
          Choose a file
        </FileButton>
        <p className="min-w-0 flex-1 basis-64 text-muted text-sm">
          A spreadsheet (XLSX, ODS, CSV or Kahoot’s template), a Quizlet export, GIFT, Aiken or Moodle XML. Up
          to 2,000 questions and 10 MiB.
        </p>
      </div>
    </Form>
  );
}

/** Takes a file that is dropped anywhere, and shows how its reading goes. */
export function ReadingState({
  reading: { busy, fault, asking, ask, read },
  dropping,
}: Props & { dropping: string }) {
  const over = useDrop(([file, ...others]) => {
    if (others.length) toast("Drop one file at a time.", "bad");
    else if (file) void read(file);
  });
  return (
    <>
      {over && (
        <div className="pointer-events-none fixed inset-0 z-40 grid bg-background/90 p-6">
          <p className="grid place-items-center rounded-3xl border-2 border-primary border-dashed p-6 text-center font-heading text-3xl">
            {dropping}
          </p>
        </div>
      )}
      {busy && !asking && (
        <InSight>
          <Spinner label="Reading the questions…" />
        </InSight>
      )}
      {fault && (
        <InSight>
          <Fault>{fault}</Fault>
        </InSight>
      )}
      {asking && (
        <InSight>
          <Columns
            {...asking}
            busy={busy}
            onRoles={(roles) => read(asking.file, roles, asking.again)}
            onCancel={() => ask(undefined)}
          />
        </InSight>
      )}
    </>
  );
}

function InSight({ children }: { children: ReactNode }) {
  return <div ref={useBroughtIntoView<HTMLDivElement>()}>{children}</div>;
}

/** True while a file is held over the window. */
function useDrop(onFiles: (files: File[]) => void): boolean {
  const [depth, setDepth] = useState(0);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "dragenter") setDepth((before) => before + 1);
    if (event.type === "dragleave") setDepth((before) => Math.max(0, before - 1));
    if (event.type === "drop") {
      setDepth(0);
      onFiles([...event.dataTransfer.files]);
    }
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return depth > 0;
}
