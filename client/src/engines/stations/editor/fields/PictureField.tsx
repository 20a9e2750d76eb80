import { Upload as UploadIcon } from "lucide-react";
import { useState } from "react";
import { adminChange } from "../../../../admin/api";
import { Fault, useWork } from "../../../../admin/forms";
import type { Upload } from "../../../../api/admin";
import { FileButton } from "../../../../ui";
import { pictureUrl, useEditing } from "../context";
import type { Labelled } from "./frames";
import { Choice, type Options, Text } from "./inputs";

const WEB = "https://";

/** Picks an uploaded picture, uploads one, or takes a web address. */
export function PictureField({ at, label, hint, preview = true }: Labelled & { preview?: boolean }) {
  const { pictures } = useEditing();
  const [typing, setTyping] = useState(false);
  const work = useWork();
  const onWeb = typing || /^https?:/i.test(at.text);
  const url = pictureUrl(pictures, at.text);
  const options: Options = [
    ["", "No picture"],
    ...pictures.map(({ path }): Options[number] => [path, path.replace(/^images\//, "")]),
    [WEB, "From a web address…"],
  ];
  const choose = (value: string) => {
    setTyping(value === WEB);
    at.set(value === WEB ? undefined : value || undefined);
  };
  const upload = ([file]: [File, ...File[]]) =>
    work.run(async () => {
      const { path } = await adminChange<Upload>(`pictures?name=${encodeURIComponent(file.name)}`, {
        body: file,
      });

      choose(path);
    });
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex items-start gap-2">
        <Choice
          at={onWeb ? at.at("source").readAs(WEB) : at}
          {...{ label, hint, options }}
          onChoose={choose}
          className="flex-1"
        />
        <div className="mt-6 *:min-h-10">
          <FileButton
            accept="image/*"
            icon={UploadIcon}
            size="sm"
            variant="secondary"
            disabled={work.busy}
            onFiles={upload}
          >
            {work.busy ? "Uploading…" : "Upload"}
          </FileButton>
        </div>
      </div>
      {onWeb && <Text at={at} label="Web address" placeholder={WEB} code />}
      <Fault>{work.fault}</Fault>
      {preview && url && (
        <img src={url} alt="Preview" className="max-h-48 justify-self-start rounded-lg border border-line" />
      )}
    </div>
  );
}
