/** No event says when the browser has read a download's Blob, so it is kept for a minute. */
const BLOB_LIFETIME_MS = 60_000;

export function saveFile(name: string, type: string, parts: string[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFETIME_MS);
}
