import { Upload } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { GameReport, Listings } from "../../api/admin";
import { useAttempt } from "../../app/useApi";
import { Button, FileButton, Spinner, Switch, toast } from "../../ui";
import { AdminPage, Pending, Section } from "../AdminPage";
import { adminApi, adminChange, useAdmin, withinLimit } from "../api";
import { Fault, useWork } from "../forms";
import { GameLists } from "./GameLists";
import { changeGame } from "./GameOptions";
import { GameRow, type RowProps } from "./GameRow";
import { UploadReport } from "./UploadReport";

const CATEGORIES = ["murder-mystery", "escape-room", "co-op", "classroom"] as const;

export default function Games() {
  const { data, error, reload } = useAdmin<Listings>("games");
  const { busy, fault, run } = useWork();
  const [report, setReport] = useState<GameReport>();
  const upload = async (file: File) => {
    setReport(undefined);
    const body = withinLimit(file, 100, "a game with its pictures");
    setReport(await adminChange<GameReport>(`games?name=${encodeURIComponent(file.name)}`, { body }));
  };
  return (
    <AdminPage
      title="Games"
      lead="Mysteries, escapes and co-op games. Any of them can be taught as a lesson."
      actions={
        <FileButton
          icon={Upload}
          accept=".yaml,.yml,.zip"
          disabled={busy}
          onFiles={([file]) => run(() => upload(file))}
        >
          Upload a game
        </FileButton>
      }
    >
      {busy && <Spinner label="Checking the game, and proving its locks…" />}
      <Fault>{fault}</Fault>
      {report && <UploadReport report={report} onClose={() => setReport(undefined)} />}
      {data ? (
        <>
          <Categories listings={data} />
          <GameLists
            listings={data}
            kind="games"
            empty="None yet. Upload a game’s YAML file, or a zip of the file with its pictures."
            Row={Row}
          />
        </>
      ) : (
        <Pending error={error} reload={reload} />
      )}
    </AdminPage>
  );
}

function Row(props: RowProps) {
  const { card, mine, status } = props.game;
  const [busy, attempt] = useAttempt();
  const publish = async () => {
    await changeGame(card.id, { published: true });
    toast(`Published ${card.title}.`);
  };
  return (
    <GameRow {...props}>
      {mine && status !== "published" && (
        <Button size="sm" variant="secondary" disabled={busy} onClick={() => attempt(publish)}>
          Publish
        </Button>
      )}
    </GameRow>
  );
}

function Categories({ listings }: { listings: Listings }) {
  const { t } = useTranslation(undefined, { lng: "en" });
  const [busy, attempt] = useAttempt();
  const show = (category: (typeof CATEGORIES)[number], shown: boolean) =>
    attempt(async () => {
      // A colleague may have changed another since this page was loaded.
      const others = (await adminApi<Listings>("games")).hidden.filter((each) => each !== category);
      await adminChange("hidden-categories", {
        method: "PUT",
        body: { hidden: shown ? others : [...others, category] },
      });
    });
  return (
    <Section
      title="What pupils can open"
      lead="For the whole school. A kind that is turned off leaves the library, and opens only in a lesson."
    >
      <div
        aria-busy={busy}
        className="grid gap-2 *:rounded-2xl *:border *:border-line *:bg-surface *:px-4 *:py-2.5 sm:grid-cols-2 lg:grid-cols-4"
      >
        {CATEGORIES.map((category) => (
          <Switch
            key={category}
            label={t(`category.${category}`)}
            checked={!listings.hidden.includes(category)}
            onChange={(shown) => show(category, shown)}
          />
        ))}
      </div>
    </Section>
  );
}
