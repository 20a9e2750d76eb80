import { LogOut } from "lucide-react";
import { useState } from "react";
import type { Session } from "../api/admin";
import { useAttempt } from "../app/useApi";
import { appUrl, Button, Form, Panel, toast } from "../ui";
import { tabStorage } from "../ui/storage";
import { useStore } from "../ui/store";
import { AdminPage, NO_ANSWER } from "./AdminPage";
import { adminApi, endSession, session } from "./api";
import { Fault, Field, useConfirm, useWork } from "./forms";
import { dropUnsavedSets, hasUnsavedSets } from "./questions/drafts";
import { PasswordAgain } from "./SignIn";
import { forgetRooms } from "./testRooms";
import { dropUnsent, hasUnsent, sendFault, sendNow } from "./unsaved";

const BLANK = { old: "", fresh: "", again: "" };

export default function Account() {
  const name = useStore(session)?.name;
  const [typed, setTyped] = useState(BLANK);
  const { busy, fault, run } = useWork();
  const [, attempt] = useAttempt();
  const [question, confirm] = useConfirm();

  const signOut = async (anyway = false): Promise<void> => {
    await sendNow();
    if ((hasUnsent() || hasUnsavedSets()) && !anyway) {
      return confirm({
        title: "Lose your latest changes?",
        description: !hasUnsent()
          ? "A set on the Questions page is not saved."
          : `The server does not have your latest changes in the editor. ${sendFault.get()?.passing ? NO_ANSWER : sendFault.get()?.message}`,
        confirmLabel: "Sign out anyway",
        onConfirm: () => attempt(() => signOut(true)),
      });
    }
    await endSession();
    dropUnsent();
    dropUnsavedSets();
    forgetRooms();
    for (const key of ["editorOpen", ...tabStorage.keys("editorView.")]) tabStorage.write(key, null);
    location.assign(appUrl("admin/")); // A fresh page, so that no answer stays in this one's memory.
  };
  const change = () =>
    run(async () => {
      session.set(await adminApi<Session>("password", { body: { old: typed.old, new: typed.fresh } }));
      setTyped(BLANK);
      toast("Your password is changed.");
    });
  return (
    <AdminPage
      title="Your account"
      lead={`Signed in as ${name}. On a computer that pupils use, sign out before you leave it.`}
      actions={
        <Button icon={LogOut} onClick={() => attempt(signOut)}>
          Sign out
        </Button>
      }
    >
      <Panel className="max-w-md">
        <Form onSubmit={change} className="grid grid-cols-1 gap-4">
          <h2 className="font-semibold text-lg">Change your password</h2>
          <Field
            label="Current password"
            type="password"
            required
            autoComplete="current-password"
            value={typed.old}
            onChange={(event) => setTyped({ ...typed, old: event.target.value })}
          />
          <Field
            label="New password"
            type="password"
            required
            autoComplete="new-password"
            hint="At least 8 characters. Your other devices will be signed out."
            value={typed.fresh}
            onChange={(event) => setTyped({ ...typed, fresh: event.target.value })}
          />
          <PasswordAgain
            password={typed.fresh}
            value={typed.again}
            onChange={(again) => setTyped({ ...typed, again })}
          />
          <Fault>{fault}</Fault>
          <Button type="submit" variant="secondary" disabled={busy}>
            Change password
          </Button>
        </Form>
      </Panel>
      {question}
    </AdminPage>
  );
}
