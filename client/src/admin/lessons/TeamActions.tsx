// The small orders, for one team or for all.
import { type ReactNode, useState } from "react";
import type { LessonOrder, TeamRecord } from "../../api/lessons";
import { useAttempt } from "../../app/useApi";
import { Button, Form, toast } from "../../ui";
import { counted } from "../format";
import { Field } from "../forms";
import type { Give } from "./useLesson";

const MINUTES = [1, 5, 10];
const LONGEST_MESSAGE = 300;

/** Gives an order, and says that it was carried out or why not. */
export function useOrder(give: Give) {
  const [busy, attempt] = useAttempt();
  const order = (wanted: LessonOrder, done: string, then?: () => void) =>
    attempt(async () => {
      await give(wanted);
      toast(done);
      then?.();
    });
  return { busy, order };
}

interface HelpProps {
  give: Give;
  /** Everyone, without one. */
  team?: TeamRecord;
}

export function AddTime({ give, team }: HelpProps) {
  const { busy, order } = useOrder(give);
  const add = (minutes: number) =>
    order(
      { type: "addTime", minutes, team: team?.number },
      `Added ${counted(minutes, "minute")} for ${team?.name ?? "everyone"}.`,
    );
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-semibold text-sm">{team ? "Add time" : "Add time for everyone"}</legend>
      <div className="flex gap-2 *:flex-1">
        {MINUTES.map((minutes) => (
          <Button key={minutes} variant="secondary" size="sm" disabled={busy} onClick={() => add(minutes)}>
            +{minutes} min
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function Message({ give, team }: HelpProps) {
  const { busy, order } = useOrder(give);
  const [text, setText] = useState("");
  const send = () =>
    order({ type: "message", text, team: team?.number }, `Sent to ${team?.name ?? "everyone"}.`, () =>
      setText(""),
    );
  return (
    <OneLine button="Send" disabled={busy || !text.trim()} onSubmit={send}>
      <Field
        label={team ? "Message" : "Message to everyone"}
        maxLength={LONGEST_MESSAGE}
        autoComplete="off"
        spellCheck
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </OneLine>
  );
}

interface OneLineProps {
  button: string;
  disabled: boolean;
  onSubmit: () => void;
  children: ReactNode;
}

export function OneLine({ button, disabled, onSubmit, children }: OneLineProps) {
  return (
    <Form onSubmit={onSubmit} className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
      {children}
      <Button type="submit" variant="secondary" disabled={disabled}>
        {button}
      </Button>
    </Form>
  );
}
