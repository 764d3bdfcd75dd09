// Where storage is denied, as in some frames, even naming it throws.

type Area = 'localStorage' | 'sessionStorage';

export function readStored(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** False if the browser refuses, because storage is denied or full. */
export function writeStored(area: Area, key: string, text: string): boolean {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function removeStored(area: Area, key: string): void {
  if (readStored(area, key) !== null) window[area].removeItem(key);
}

export function storedKeys(area: Area): string[] {
  try {
    return Object.keys(window[area]);
  } catch {
    return [];
  }
}

/**
 * Asks the browser not to clear this site's storage by itself. It may refuse, and only a secure page can ask.
 */
export function askToPersist(): void {
  if (isSecureContext) navigator.storage.persist().catch(() => {});
}
