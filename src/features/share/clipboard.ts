/** False if the browser refuses: the clipboard needs a secure page and, in a frame, permission. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
