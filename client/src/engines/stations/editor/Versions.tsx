// Leads from a saved level to its version in another language, which it starts if there is none.
import { Languages } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { Pending } from "../../../admin/AdminPage";
import { useAdmin } from "../../../admin/api";
import { languageName } from "../../../admin/format";
import { useUnsaved } from "../../../admin/unsaved";
import type { EditorsCopy } from "../../../api/admin";
import { Button, ButtonLink, Dialog, Form, toast } from "../../../ui";
import { DraftField } from "./draftField";
import { LanguageField } from "./fields/LanguageField";
import { LevelDocument } from "./levelDocument";
import { type DocumentProps, levelPath } from "./loading";
import { splitName, tidyTag, versionName } from "./versionNames";

function VersionChooser({ doc, onOpen }: DocumentProps) {
  const navigate = useNavigate();
  const saved = useAdmin<EditorsCopy>(levelPath(doc.name));
  const { drafts } = useUnsaved();
  const [typed, setTyped] = useState("");
  if (!saved.data) return <Pending {...saved} />;

  const { code, language: own } = splitName(doc.name);
  const begun = drafts.map(({ name }) => splitName(name)).filter((draft) => draft.code === code);
  const languages = new Set([...saved.data.languages, ...begun.map(({ language }) => language)]);
  const others = [...languages].filter((language) => language !== own && tidyTag(language));
  const address = (language: string) => `/admin/editor/${versionName(code, language)}`;
  const language = tidyTag(typed.trim());
  const start = () => {
    if (!language) return;
    if (languages.has(language)) return void navigate(address(language));
    const draft = { ...doc.state.get().draft, language };
    onOpen(new LevelDocument(versionName(code, language), { draft, base: null, revision: null }));
    toast(`This is a copy to put into ${languageName(language)}. Save it under the same code.`);
  };
  return (
    <Form onSubmit={start} className="grid grid-cols-1 gap-3">
      {others.map((other) => (
        <ButtonLink key={other} to={address(other)} variant="secondary">
          {languageName(other)} version
        </ButtonLink>
      ))}
      <LanguageField
        at={new DraftField(typed, (_, value) => setTyped(String(value ?? "")), ["newVersion"])}
        label="Translate it into"
      />
      <Button type="submit" disabled={!language || language === own}>
        {language && others.includes(language) ? "Open that version" : "Start that version"}
      </Button>
    </Form>
  );
}

export function Versions(props: DocumentProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="sm"
        variant="ghost"
        icon={Languages}
        className="ml-auto font-medium!"
        onClick={() => setOpen(true)}
      >
        Languages
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title="Other languages"
        description="All versions share one code and one leaderboard."
      >
        <VersionChooser {...props} />
      </Dialog>
    </>
  );
}
