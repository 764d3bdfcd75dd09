import { create } from 'zustand';
import { readStored, writeStored } from '../../store/storage';
import type { Records } from './schedule';

// Practice so far. It stays on this device, and every tab shares it.

const KEY = 'likelihood-lab:progress';

export interface Progress {
  readonly records: Records;
  /** The chapter that is being practiced, or null for one panel. */
  readonly chapter: string | null;
}

const NONE: Progress = { records: {}, chapter: null };

function stored(): Progress | null {
  try {
    const progress = JSON.parse(readStored('localStorage', KEY) ?? '') as Progress;
    return Object.values(progress.records).every(({ posedAt }) => posedAt >= 0) ? progress : null;
  } catch {
    return null;
  }
}

export const useProgress = create<Progress>(() => stored() ?? NONE);

/** Keeps up with other tabs, until the function that it returns is called. */
export function followProgress(): () => void {
  const refresh = (): void => useProgress.setState(stored() ?? {});
  refresh();
  addEventListener('storage', refresh);
  return () => removeEventListener('storage', refresh);
}

/**
 * The change is made to the latest progress of any tab.
 * Where storage is denied, progress lasts for the visit.
 */
export function changeProgress(change: (progress: Progress) => Partial<Progress>): void {
  const before = stored() ?? useProgress.getState();
  useProgress.setState({ ...before, ...change(before) });
  writeStored('localStorage', KEY, JSON.stringify(useProgress.getState()));
}

export function clearProgress(): void {
  changeProgress(() => NONE);
}
