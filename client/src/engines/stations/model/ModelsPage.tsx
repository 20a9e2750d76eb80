import { Box, CircleCheck, Trash2, Undo2, Upload } from "lucide-react";
import { useState } from "react";
import { AdminPage, Pending, Rows, Section } from "../../../admin/AdminPage";
import { adminChange, useAdmin, withinLimit } from "../../../admin/api";
import { counted, fileSize, listed } from "../../../admin/format";
import { Fault, useConfirm, useWork } from "../../../admin/forms";
import { NameDialog } from "../../../admin/NameDialog";
import type { ModelChange, ModelList, ModelReport, RoomModel } from "../../../api/admin";
import { Button, Chip, FileButton, IconButton, Panel, Spinner, toast } from "../../../ui";
import { compress } from "./compress";

interface Compressed {
  file: File;
  body: Blob;
}
interface Sent extends Compressed {
  name: string;
  report: ModelReport;
}

const contents = ({ stations, posters }: Pick<RoomModel, "stations" | "posters">) =>
  `${counted(stations.length, "station")} and ${counted(posters.length, "poster")}`;

export default function ModelsPage() {
  const { data, error, reload } = useAdmin<ModelList>("models");
  const { busy, fault, run } = useWork();
  const [unnamed, setUnnamed] = useState<Compressed>();
  const [sent, setSent] = useState<Sent>();
  const [question, confirm] = useConfirm();

  const insist = (model: string, report: ModelReport, confirmLabel: string, onConfirm: () => void) =>
    confirm({
      title: "Some levels need more",
      description: `${model} lacks things that these levels use. Pupils would find those only in the list view.`,
      children: <Lacks report={report} />,
      confirmLabel,
      onConfirm,
    });
  const send = async ({ file, body }: Compressed, name: string, anyway = false) => {
    const path = `models/${encodeURIComponent(name.replace(/[\s./]+/g, "-"))}?anyway=${anyway}`;
    const report = await adminChange<ModelReport>(path, { method: "PUT", body });
    if (report.saved) setSent({ file, body, name, report });
    else insist("This model", report, "Upload anyway", () => run(() => send({ file, body }, name, true)));
  };
  const choose = (file: File, name?: string) =>
    run(async () => {
      setSent(undefined);
      const compressed = { file, body: withinLimit(await compress(file), 50, "a compressed model") };
      if (name) await send(compressed, name);
      else setUnnamed(compressed);
    });
  const alter = (path: string, method: "POST" | "DELETE", done: string, anyway = false) =>
    run(async () => {
      const report = await adminChange<ModelChange>(`models/${path}?anyway=${anyway}`, { method });
      setSent(undefined);
      if (report.saved) toast(done);
      else insist("The earlier model", report, "Go back to it anyway", () => alter(path, method, done, true));
    });
  const remove = (name: string) =>
    confirm({
      title: `Delete ${name}?`,
      description: "Your upload goes for good, and so does the one before it.",
      confirmLabel: "Delete",
      onConfirm: () => alter(name, "DELETE", `Deleted ${name}.`),
    });

  return (
    <AdminPage
      title="Room models"
      lead="Export a room from Blender as glTF Binary (.glb), with its cameras and custom properties. It is compressed here, and checked against your levels."
      actions={
        <FileButton icon={Upload} accept=".glb" disabled={busy} onFiles={([file]) => choose(file)}>
          Upload a model
        </FileButton>
      }
    >
      {busy && <Spinner label="Working on the model…" />}
      <Fault>{fault}</Fault>
      {sent && <Uploaded {...sent} />}
      {data ? (
        <Section
          title="Models that your levels can use"
          lead="Pick one in the editor’s Room model box. What you upload changes only your own levels."
        >
          <Rows empty="None yet.">
            {data.models.map((model) => (
              <li key={model.name} aria-label={model.name}>
                <Details model={model} />
                <div className="flex flex-wrap gap-1">
                  <FileButton
                    size="sm"
                    variant="ghost"
                    icon={Upload}
                    accept=".glb"
                    disabled={busy}
                    onFiles={([file]) => choose(file, model.name)}
                  >
                    Replace
                  </FileButton>
                  {model.canPutBack && (
                    <Button
                      size="sm"
                      variant="ghost"
                      icon={Undo2}
                      disabled={busy}
                      onClick={() =>
                        alter(`${model.name}/put-back`, "POST", `The earlier ${model.name} is back.`)
                      }
                    >
                      Put back
                    </Button>
                  )}
                  {model.mine && (
                    <IconButton
                      icon={Trash2}
                      label={`Delete ${model.name}`}
                      onClick={() => remove(model.name)}
                    />
                  )}
                </div>
              </li>
            ))}
          </Rows>
        </Section>
      ) : (
        <Pending error={error} reload={reload} />
      )}
      {unnamed && (
        <NameDialog
          title="Name the model"
          description="Levels pick it by this name. One that you already have is replaced, and can be put back."
          label="Name"
          initial={unnamed.file.name
            .replace(/\.glb$/i, "")
            .replace(/[^a-z0-9]+/gi, " ")
            .trim()
            .replaceAll(" ", "-")
            .slice(0, 40)}
          confirmLabel="Upload"
          onName={(name) => send(unnamed, name)}
          onClose={() => setUnnamed(undefined)}
        />
      )}
      {question}
    </AdminPage>
  );
}

function Details({ model }: { model: RoomModel }) {
  return (
    <div className="flex min-w-0 flex-1 basis-64 items-center gap-4">
      <Box aria-hidden strokeWidth={1.5} className="size-8 shrink-0 text-primary-ink" />
      <div className="min-w-0">
        <h3 className="font-mono font-semibold">
          {model.name} {!model.mine && <Chip>Shipped</Chip>}
        </h3>
        <p className="text-muted text-sm">
          {contents(model)} · {fileSize(model.size)}
          {model.usedBy.length > 0 && ` · in ${listed(model.usedBy)}`}
        </p>
      </div>
    </div>
  );
}

function Lacks({ report }: { report: ModelReport }) {
  return (
    <dl className="grid grid-cols-1 gap-3 empty:hidden">
      {report.lacks.map(({ code, title, names }) => (
        <div key={code}>
          <dt className="font-semibold">
            {title} ({code}) uses
          </dt>
          <dd className="font-mono text-muted text-sm">{names.join(", ")}</dd>
        </div>
      ))}
    </dl>
  );
}

function Uploaded({ file, body, name, report }: Sent) {
  return (
    <Panel role="status" className="flex gap-3">
      <CircleCheck aria-hidden className="mt-1 size-5 shrink-0 text-good" />
      <div className="min-w-0">
        <h2 className="font-semibold text-lg">Uploaded {name}</h2>
        <p className="text-muted text-sm">
          It has {contents(report)}. It was {fileSize(file.size)}, and is now {fileSize(body.size)}.
        </p>
        <ul className="mt-3 list-disc pl-5 empty:hidden">
          {report.warnings.map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
        </ul>
      </div>
    </Panel>
  );
}
