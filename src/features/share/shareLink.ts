import { create } from 'zustand';
import { lessonQuery, writeScreen } from '../../scenario/lesson';
import { FULL_PAGE, writeLink } from '../../scenario/link';
import { readStored, writeStored } from '../../store/storage';
import { currentScenario, useLab } from '../../store/store';

/** The most that a QR code holds. */
export const MAX_QR_LENGTH = 2953;
const ADDRESS_KEY = 'likelihood-lab:public-address';

/** The public address as it was typed. It serves for the visit even where storage is denied. */
export const usePublicAddress = create<string>(() => readStored('localStorage', ADDRESS_KEY) ?? '');

/** A file, or a server that only this computer reaches. */
export function isLocal({ protocol, hostname }: URL | Location): boolean {
  return (
    !/^https?:$/.test(protocol) || /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(hostname)
  );
}

/** The page of a hosted copy, from what someone typed or pasted; null if that is no public web address. */
export function readPublicAddress(typed: string): string | null {
  const text = typed.trim();
  const address = text.includes('://') ? text : `https://${text}`;
  try {
    const url = new URL(address);
    // The origin leaves out a name and password.
    return /\s/.test(text) || isLocal(url) ? null : url.origin + url.pathname + url.search;
  } catch {
    return null;
  }
}

export function keepPublicAddress(typed: string): void {
  usePublicAddress.setState(typed);
  writeStored('localStorage', ADDRESS_KEY, readPublicAddress(typed) ?? '');
}

export interface PublicLink {
  readonly url: string;
  /** False where the link would open only on this computer. */
  readonly isPublic: boolean;
  readonly fitsQr: boolean;
}

export function publicLink(fragment: string): PublicLink {
  const hosted = isLocal(location) ? readPublicAddress(usePublicAddress.getState()) : null;
  const url = new URL(fragment, hosted ?? location.href);
  url.username = url.password = '';
  return { url: url.href, isPublic: !isLocal(url), fitsQr: url.href.length <= MAX_QR_LENGTH };
}

/**
 * The current state, for a class to scan:
 * with its lesson if that fits a QR code, and otherwise the screen alone.
 */
export function shareLink(): PublicLink & { readonly carriesData: boolean } {
  const { catalog, playing } = useLab.getState();
  const scenario = currentScenario();
  const { fragment, carriesData } = writeLink({ scenario, ...FULL_PAGE }, catalog);
  const inLesson =
    playing && lessonQuery(playing.lesson, catalog)
      ? publicLink(writeScreen(scenario, playing, FULL_PAGE, catalog))
      : null;
  return {
    ...(inLesson && (inLesson.fitsQr || playing?.showsText) ? inLesson : publicLink(fragment)),
    carriesData,
  };
}
