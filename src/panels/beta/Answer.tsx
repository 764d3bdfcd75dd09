import type { ReactNode } from 'react';
import type { Interval } from '../../math/special/incompleteBeta';
import { chance, chanceBetween, exactPercent, plural, whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { Em } from '../../ui/Text';
import type { Headline } from '../panel';
import { shadesHighestDensity, type Model, type Props } from './model';

export function heading(): string {
  return 'How often does this coin land heads?';
}

export function headline({ posterior }: Model): Headline {
  return { readout: 'next-heads', value: posterior.mean, text: chance(posterior.mean, posterior.meanTails) };
}

/** Where the bias lies, by the interval that the figure shades. */
function Whereabouts({ values, model }: Props): ReactNode {
  const [first, second] = shadesHighestDensity(values, model) ? model.highestDensity : [];
  const ends: Interval = first && second ? [first[1], second[0]] : (first ?? model.interval);
  const [low, high] = chanceBetween(ends).map((text, end) => (
    <Em key={end} tone="posterior">
      {first ? (
        text
      ) : (
        <Readout name={end ? 'interval-high' : 'interval-low'} value={ends[end]!} text={text} />
      )}
    </Em>
  ));
  return second ? (
    <>
      below {low} or above {high}
    </>
  ) : (
    <>
      between {low} and {high}
    </>
  );
}

export function Answer(props: Props): ReactNode {
  const { values, model } = props;
  return (
    <>
      is the chance of heads on the next flip. Given{' '}
      <Em tone="data">
        {model.n === 0 ? 'no flips yet' : `${plural(values.heads, 'head')} in ${whole(model.n)}`}
      </Em>
      , the coin’s bias lies <Whereabouts {...props} /> with {exactPercent(values.level)} probability.
    </>
  );
}
