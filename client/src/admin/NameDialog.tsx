import { useEffect, useId, useState } from "react";
import { Button, Dialog, Form } from "../ui";
import { Fault, Field, useWork } from "./forms";

interface NameDialogProps {
  title: string;
  description: string;
  label: string;
  initial?: string;
  confirmLabel: string;
  /** The dialog closes when this succeeds, and shows the cause when it does not. */
  onName: (name: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for a level's code or a model's name. */
export function NameDialog({ label, initial = "", confirmLabel, onName, ...dialog }: NameDialogProps) {
  const [name, setName] = useState(initial);
  const [input, setInput] = useState<HTMLInputElement | null>(null);
  const { busy, fault, run } = useWork();
  const form = useId();
  useEffect(() => input?.select(), [input]);
  const submit = () => run(() => onName(name.trim()).then(dialog.onClose));
  const footer = (
    <>
      <Button variant="secondary" onClick={dialog.onClose}>
        Cancel
      </Button>
      <Button type="submit" form={form} disabled={busy}>
        {busy ? "Working…" : confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog open {...dialog} footer={footer}>
      <Form id={form} onSubmit={submit} className="grid grid-cols-1 gap-3">
        <Field
          ref={setInput}
          label={label}
          hint="Letters and digits."
          required
          maxLength={40}
          autoComplete="off"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Fault>{fault}</Fault>
      </Form>
    </Dialog>
  );
}
