import { CircleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useRef, useState } from "react";
import { asRefusal } from "../app/http";
import { Confirm } from "../ui";
import { NO_ANSWER } from "./AdminPage";

export function Field({ label, hint, ...input }: ComponentProps<"input"> & { label: string; hint?: string }) {
  const id = useId();
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <label htmlFor={id} className="font-semibold text-sm">
        {label}
      </label>
      <input
        id={id}
        className="field"
        spellCheck={false}
        aria-describedby={hint && `${id}-hint`}
        {...input}
      />
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-sm">
          {hint}
        </p>
      )}
    </div>
  );
}

/** A refusal that stays on the page, for one too long to read in a toast. */
export function Fault({ children }: { children?: ReactNode }) {
  if (!children) return null;
  return (
    <p role="alert" className="flex gap-3 rounded-xl border border-bad/50 bg-bad/10 px-4 py-3">
      <CircleAlert aria-hidden className="mt-0.5 size-5 shrink-0 text-bad" />
      <span className="min-w-0 whitespace-pre-line">{children}</span>
    </p>
  );
}

/** Runs one piece of work at a time, and keeps the cause of its failure for a `Fault`. */
export function useWork() {
  const [state, setState] = useState<{ busy?: boolean; fault?: string }>({});
  const running = useRef(false);
  const run = async (work: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      const refusal = asRefusal(error);
      setState({ fault: refusal.code === "offline" ? NO_ANSWER : refusal.message });
    }
    running.current = false;
  };
  return { ...state, run };
}

type Question = Omit<ComponentProps<typeof Confirm>, "open" | "onClose">;

/** Asks before a step that cannot be undone. Draw `dialog` anywhere. */
export function useConfirm(): [dialog: ReactNode, confirm: (question: Question) => void] {
  const [question, ask] = useState<Question>();
  return [question && <Confirm open danger {...question} onClose={() => ask(undefined)} />, ask];
}
