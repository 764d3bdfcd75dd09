/** Long enough for the browser to have begun reading the file, even after asking where to save it. */
const RELEASE_AFTER_MS = 60_000;

export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}
