/** The browser needs the address only until the download has begun. */
const ADDRESS_KEPT_MS = 60_000;

export function download(fileName: string, contents: BlobPart): void {
  const link = document.createElement("a");
  // Given a type that it knows, a browser may add that type's ending to the name.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_KEPT_MS);
}
