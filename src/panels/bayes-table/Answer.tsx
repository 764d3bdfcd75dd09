import type { ReactNode } from 'react';
import { whole } from '../../ui/format';
import { Em } from '../../ui/Text';
import { inProse } from '../../ui/wording';
import type { Props } from './model';
import { percentOf, seenInWords, whyImpossible } from './wording';

const MAX_SEEN_LENGTH = 48;

export function Answer({ model }: Props): ReactNode {
  const { flaw, posterior, prior, leaders, names, observations, clues } = model;
  if (flaw) return flaw;
  if (!posterior) return `None does. What you saw is impossible: ${whyImpossible(model)}.`;
  const isTied = leaders.length > 1;
  const who = leaders.length > 3 ? `${leaders.length} hypotheses` : inProse(leaders.map((h) => names[h]!));
  const inWords = inProse(seenInWords(model));
  const seen =
    inWords.length > MAX_SEEN_LENGTH && observations > 1 ? `${whole(observations)} observations` : inWords;
  const isNaive = clues.filter((clue) => clue.seen.length > 0).length > 1;
  return (
    <>
      is the chance of {isTied && 'each of '}
      <Em tone="posterior">{who}</Em>, {isTied ? 'which tie' : 'the most probable'}{' '}
      {observations === 0 ? (
        'before anything is seen.'
      ) : (
        <>
          after you saw <Em tone="data">{seen}</Em>
          {isNaive && ', by naive Bayes'}.{' '}
          {!isTied && (
            <>
              It began at <Em tone="prior">{percentOf(prior, leaders[0]!)}</Em>.
            </>
          )}
        </>
      )}
    </>
  );
}
