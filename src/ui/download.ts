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

/** A title as the start of a file's name: "three-estimates". `untitled` stands in where it has no words. */
export function fileStem(title: string, untitled: string): string {
  return (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [untitled]).join('-').slice(0, 60);
}
