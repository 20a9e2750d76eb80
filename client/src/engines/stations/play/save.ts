import type { SavedGame } from "../../../api/stations";
import { api } from "../../../app/http";

/** The browser needs the address only until the download has begun. */
const ADDRESS_KEPT_MS = 60_000;

/** Stops the clock, if it is running, and downloads the file that opens this room again. */
export async function saveGame(code: string, token: string): Promise<void> {
  const { fileName, file } = await api<SavedGame>(`rooms/${code}/save`, { body: {}, token });
  const link = document.createElement("a");
  // Given a type that it knows, a browser may add that type's ending to the name.
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(file, null, 2)], { type: "application/octet-stream" }),
  );
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_KEPT_MS);
}
