import { shortened } from '../../ui/chart/names';
import { plural, whole } from '../../ui/format';
import type { Values } from './inputs';

/** A coin's words, or the user's own for its two sides. */
export interface Words {
  /** Null for a coin. */
  own: { heads: string; tails: string } | null;
  /** "heads", or “Boy”. */
  heads: string;
  /** "flip", or "case". */
  trial: string;
  /** μ in words. */
  unknown: string;
  /** "7 heads", or 7 “Boy”. */
  count: (n: number, side?: 'heads' | 'tails') => string;
}

export function wordsOf(values: Values): Words {
  const [heads, tails] = [values['heads-name'].trim(), values['tails-name'].trim()];
  if (!heads && !tails) {
    const count = (n: number, side = 'heads'): string => plural(n, side.slice(0, -1));
    return { own: null, heads: 'heads', trial: 'flip', unknown: 'the coin’s bias', count };
  }
  const own = { heads: shortened(heads || `Not ${tails}`), tails: shortened(tails || `Not ${heads}`) };
  const count: Words['count'] = (n, side = 'heads') => `${whole(n)} “${own[side]}”`;
  return { own, heads: `“${own.heads}”`, trial: 'case', unknown: 'the true share', count };
}
