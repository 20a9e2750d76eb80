import { Copy, PackageOpen, Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import type { Imported, Listings, NewCode } from "../../api/admin";
import { asRefusal } from "../../app/http";
import { Button, ButtonLink, FileButton, toast } from "../../ui";
import { AdminPage, Pending, Section } from "../AdminPage";
import { adminChange, useAdmin, withinLimit } from "../api";
import { Drafts } from "../Drafts";
import { Fault, useWork } from "../forms";
import { NameDialog } from "../NameDialog";
import { useUnsaved } from "../unsaved";
import { GameLists } from "./GameLists";
import { GameRow, ROW_BUTTON, type RowProps } from "./GameRow";

export default function Levels() {
  const { data, error, reload } = useAdmin<Listings>("games");
  const { busy, fault, run } = useWork();
  const [clash, setClash] = useState<{ file: File; message: string }>();
  const [imported, setImported] = useState<Imported>();
  const unsaved = useUnsaved();
  const navigate = useNavigate();

  const unbundle = async (file: File, code?: string) => {
    const query = code === undefined ? "" : `?code=${encodeURIComponent(code)}`;
    const reply = await adminChange<Imported>(`bundles${query}`, {
      body: withinLimit(file, 100, "a bundle"),
    });
    setImported(reply);
    added(reply);
  };
  const choose = (file: File) =>
    unbundle(file).catch((error) => {
      if (asRefusal(error).code !== "code_taken") throw error;
      setClash({ file, message: error.message });
    });

  const actions = (
    <>
      <FileButton
        variant="secondary"
        icon={PackageOpen}
        accept=".zip"
        disabled={busy}
        onFiles={([file]) => run(() => choose(file))}
      >
        {busy ? "Importing…" : "Import a bundle"}
      </FileButton>
      <ButtonLink to="/admin/editor/new" icon={Plus}>
        New level
      </ButtonLink>
    </>
  );
  return (
    <AdminPage
      title="Levels"
      lead="Escape rooms in the 3D classroom. Pupils type a level’s code on the home page."
      actions={actions}
    >
      <Fault>{fault}</Fault>
      {!fault && !!imported?.warnings.length && (
        <Fault>
          {[`${imported.code} was imported, but check its pictures.`, ...imported.warnings].join("\n")}
        </Fault>
      )}
      {unsaved.drafts.length > 0 && (
        <Section title="Unsaved drafts" lead="Only you see these, on any computer where you sign in.">
          <Drafts
            drafts={unsaved.drafts}
            onOpen={({ id, name }) => navigate(`/admin/editor/${name}`, { state: { draft: id } })}
            onChanged={unsaved.reload}
          />
        </Section>
      )}
      {data ? (
        <GameLists
          listings={data}
          kind="levels"
          empty="None yet. Start a new level, or copy one from below and make it your own."
          Row={LevelRow}
        />
      ) : (
        <Pending error={error} reload={reload} />
      )}
      {clash && (
        <NameDialog
          title="Give it a new code"
          description={clash.message}
          label="Code"
          confirmLabel="Import"
          onName={(code) => unbundle(clash.file, code)}
          onClose={() => setClash(undefined)}
        />
      )}
    </AdminPage>
  );
}

function added({ code }: NewCode): void {
  toast(`${code} is now one of your levels.`);
  scrollTo(0, 0);
}

function LevelRow(props: RowProps) {
  const { card, mine, owner } = props.game;
  const [copying, setCopying] = useState(false);
  const copy = async (code: string) => {
    added(await adminChange<NewCode>(`levels/${card.id}/copy`, { body: { code } }));
  };
  return (
    <GameRow {...props}>
      {(mine || !owner) && (
        <ButtonLink to={`/admin/editor/${card.id}`} {...ROW_BUTTON} icon={Pencil}>
          Edit
        </ButtonLink>
      )}
      <Button {...ROW_BUTTON} icon={Copy} onClick={() => setCopying(true)}>
        Copy
      </Button>
      {copying && (
        <NameDialog
          title={`Copy ${card.title}`}
          description="The copy is yours, with the answers, pictures and languages. Choose the code that pupils will type."
          label="Code"
          confirmLabel="Make the copy"
          onName={copy}
          onClose={() => setCopying(false)}
        />
      )}
    </GameRow>
  );
}
