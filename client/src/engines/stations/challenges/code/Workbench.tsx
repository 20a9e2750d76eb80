// What the Python and SQL panels share: loading, the editor, Run, Stop and Check, and the words for a fault.
import { Play, Square, TriangleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button, useBroughtIntoView } from "../../../../ui";
import { CheckButton } from "../CheckButton";
import type { PanelProps, Progress } from "../challenge";
import { Meter, useDownload } from "../Download";
import { CodeEditor } from "./CodeEditor";
import type { Ending } from "./ending";

/** In bytes. The server takes 64 KiB in a message, and the rest of the message is short. */
const ANSWER_LIMIT = 64_000;

export function fitsInMessage(answer: unknown): boolean {
  return new Blob([JSON.stringify(answer)]).size <= ANSWER_LIMIT;
}

/** In characters, as the server counts the code that it keeps. */
const CODE_LIMIT = 20_000;

/** The code goes with its answer, for team-mates to read, unless that would have the answer refused. */
export function codeToKeep(answer: unknown, code: string): string | undefined {
  return code.length <= CODE_LIMIT && fitsInMessage([answer, code]) ? code : undefined;
}

/** Loads a language, and does one piece of work in it at a time. Closing the panel stops that work. */
export function useBench(load: (progress: Progress) => Promise<void>) {
  const { state, share, reload, fail } = useDownload(load);
  const [busy, setBusy] = useState(false);
  const working = useRef<AbortController>(null);
  const stop = useCallback(() => working.current?.abort(), []);
  useEffect(() => stop, [stop]);

  const work = async (task: (signal: AbortSignal) => Promise<unknown>) => {
    if (working.current) return;
    if (state === "failed") reload();
    working.current = new AbortController();
    setBusy(true);
    await task(working.current.signal).catch(fail);
    working.current = null;
    setBusy(false);
  };
  return { state, share, busy, reload, stop, work };
}

type WorkbenchProps = Omit<ComponentProps<typeof CodeEditor>, "onLeave" | "readOnly"> & {
  panel: PanelProps<unknown>;
  bench: ReturnType<typeof useBench>;
  /** The language's name. */
  name: string;
  onCheck: () => void;
  /** Goes between the editor and the buttons. */
  children?: ReactNode;
};

export function Workbench({ panel, bench, name, onCheck, children, ...editor }: WorkbenchProps) {
  const { t } = useTranslation("code");
  const runButton = useRef<HTMLButtonElement>(null);
  return (
    <>
      <CodeEditor
        {...editor}
        readOnly={panel.station.status === "solved"}
        onLeave={() => runButton.current?.focus()}
      />
      {children}
      <div className="flex gap-2 *:flex-1 sm:*:min-w-32 sm:*:flex-none">
        <Button
          ref={runButton}
          variant="secondary"
          icon={bench.busy ? Square : Play}
          onClick={bench.busy ? bench.stop : editor.onRun}
        >
          {t(bench.busy ? "stop" : "run")}
        </Button>
        <CheckButton
          panel={panel}
          aria-disabled={bench.busy}
          className="aria-disabled:opacity-50"
          onClick={onCheck}
        />
      </div>
      {bench.state === "loading" && <Meter share={bench.share}>{t("loading", { name })}</Meter>}
      {bench.state === "failed" && (
        <div role="alert" className="flex flex-wrap items-center justify-between gap-3 text-bad">
          {t("failed", { name })}
          <Button variant="secondary" size="sm" onClick={bench.reload}>
            {t("retry")}
          </Button>
        </div>
      )}
    </>
  );
}

interface FaultNoteProps {
  ending: Ending;
  seconds: number;
  /** It was Check that ran it, and so nothing was handed in. */
  checked: boolean;
}

/** Goes under the output, and so brings that into view when a run ends, whether or not it went wrong. */
export function FaultNote({ ending: { error, truncated }, seconds, checked }: FaultNoteProps) {
  const { t } = useTranslation("code");
  const note = useBroughtIntoView<HTMLDivElement>();
  if (!error && !truncated) return <div ref={note} className="-mt-3" />;
  return (
    <div ref={note} role="alert" data-testid="fault" className="flex gap-3 rounded-xl bg-bad/10 p-3">
      <TriangleAlert aria-hidden className="mt-0.5 size-5 shrink-0 text-bad" />
      <div className="grid min-w-0 grid-cols-1 gap-1">
        <p className="font-medium text-bad">
          {error?.line && `${t("line", { line: error.line })}: `}
          {t(`fault.${error?.kind ?? "too_long"}`, { seconds })}
        </p>
        {error?.text && (
          <pre lang="en" className="whitespace-pre-wrap font-mono text-sm">
            {error.text.slice(0, 2000)}
          </pre>
        )}
        {checked && <p className="text-muted text-sm">{t("noGuess")}</p>}
      </div>
    </div>
  );
}
