import { ImagePlus, Trash2 } from "lucide-react";
import type { PictureList, Upload } from "../api/admin";
import { asRefusal, Refusal } from "../app/http";
import { appUrl, FileButton, IconButton } from "../ui";
import { AdminPage, Pending, Rows, Section } from "./AdminPage";
import { adminChange, useAdmin, withinLimit } from "./api";
import { fileSize, listed } from "./format";
import { Fault, useConfirm, useWork } from "./forms";

const fileName = ({ path }: Upload) => path.replace(/^images\//, "");

export default function Pictures() {
  const { data, error, reload } = useAdmin<PictureList>("pictures");
  const { busy, fault, run } = useWork();
  const [question, confirm] = useConfirm();
  const mine = data?.pictures.filter((picture) => picture.mine);

  const upload = async (files: File[]) => {
    const causes = [];
    for (const file of files) {
      try {
        await adminChange(`pictures?name=${encodeURIComponent(file.name)}`, {
          body: withinLimit(file, 10, "a picture"),
        });
      } catch (error) {
        const { passing, code, message } = asRefusal(error);
        if (passing) throw error;
        causes.push(code === "bad_picture" ? message : `“${file.name}”: ${message}`);
      }
    }
    if (causes.length) throw new Refusal("bad_picture", causes.join("\n"));
  };
  const remove = (name: string) =>
    confirm({
      title: `Delete ${name}?`,
      description: "None of your saved levels uses it.",
      confirmLabel: "Delete",
      onConfirm: () => run(() => adminChange(`pictures/${encodeURIComponent(name)}`, { method: "DELETE" })),
    });

  return (
    <AdminPage
      title="Pictures"
      lead="For posters, clues and image stations: PNG, JPEG, WebP or SVG, up to 10 MiB."
      actions={
        <FileButton
          icon={ImagePlus}
          accept=".png,.jpg,.jpeg,.webp,.svg"
          multiple
          disabled={busy}
          onFiles={(files) => run(() => upload(files))}
        >
          {busy ? "Working…" : "Upload pictures"}
        </FileButton>
      }
    >
      <Fault>{fault}</Fault>
      {!mine && <Pending error={error} reload={reload} />}
      {mine && (
        <Section title="Your pictures" lead="A portrait picture of 1240 by 1754 pixels fills a poster.">
          {mine.length ? (
            <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 lg:grid-cols-5">
              {mine.map((picture) => (
                <Tile key={picture.path} picture={picture} onDelete={() => remove(fileName(picture))} />
              ))}
            </ul>
          ) : (
            <Rows empty="None yet. Those that you upload can be picked in the level editor.">{[]}</Rows>
          )}
        </Section>
      )}
      {question}
    </AdminPage>
  );
}

function Tile({ picture, onDelete }: { picture: Upload; onDelete: () => void }) {
  const { url, size, usedBy } = picture;
  return (
    <li className="overflow-hidden rounded-2xl border border-line bg-surface">
      <img src={appUrl(url)} alt="" loading="lazy" className="aspect-4/3 w-full bg-paper object-contain" />
      <div className="flex items-center py-2 pr-1 pl-3">
        <div className="min-w-0 flex-1 text-sm">
          <p className="font-semibold">{fileName(picture)}</p>
          <p className="text-muted">
            {fileSize(size)}
            {usedBy.length > 0 && ` · in ${listed(usedBy)}`}
          </p>
        </div>
        {!usedBy.length && (
          <IconButton icon={Trash2} label={`Delete ${fileName(picture)}`} onClick={onDelete} />
        )}
      </div>
    </li>
  );
}
