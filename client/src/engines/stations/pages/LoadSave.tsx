import { FolderOpen } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api, asRefusal, explain, Refusal } from "../../../app/http";
import { useEnterRoom } from "../../../room/seats";
import { FileButton, toast } from "../../../ui";
import type { LoadedGame } from "../api";

/** A save is a few hundred bytes, so anything near the server's limit for a message is some other file. */
const LARGEST_SAVE = 60_000;

export function LoadSave() {
  const { t } = useTranslation("stations");
  const enterRoom = useEnterRoom();
  const [error, setError] = useState<Refusal>();
  const load = async (file: File) => {
    setError(undefined);
    if (file.size > LARGEST_SAVE) return setError(new Refusal("not_a_save", ""));
    try {
      const loaded = await api<LoadedGame>("saves/load", { body: file });
      if (loaded.edited) toast(t("save.edited"));
      enterRoom(loaded);
    } catch (thrown) {
      setError(asRefusal(thrown));
    }
  };
  return (
    <div className="grid">
      {/* No `accept`: an iPad greys out every file of a kind that it does not know. */}
      <FileButton variant="secondary" icon={FolderOpen} onFiles={([file]) => load(file)}>
        {t("save.load")}
      </FileButton>
      <p role="alert" className="text-bad text-sm not-empty:mt-2">
        {error && explain(error, "stations")}
      </p>
    </div>
  );
}
