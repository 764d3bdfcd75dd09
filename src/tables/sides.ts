import { folded, readNumber } from './cells';

const HEADS = new Set('1 h head heads y yes true success pass win + pos positive ja oui sí si'.split(' '));
const TAILS = new Set(
  '0 -1 tail tails n no false f failure fail loss lose - neg negative nein non'.split(' '),
);

export type Side = 'heads' | 'tails';

/** The side of a coin that a label plainly stands for. Among other labels, T is tails beside H, but true beside F. */
export function sideOf(label: string, others: readonly string[] = []): Side | undefined {
  const key = Number.isNaN(readNumber(label)) ? folded(label) : String(readNumber(label));
  if (key === 't')
    return ['f', 'false'].includes(others.map(folded).find((other) => /^[fh]/.test(other)) ?? '')
      ? 'heads'
      : 'tails';
  if (HEADS.has(key)) return 'heads';
  return TAILS.has(key) ? 'tails' : undefined;
}
