import type { ReactNode } from 'react';
import type { Interval } from '../../math/distributions/distribution';
import { chanceBetween, exactPercent, whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { Em } from '../../ui/Text';
import type { Values } from './inputs';
import { shadesHighestDensity, type Props } from './model';
import { wordsOf } from './wording';

export function heading(values: Values): string {
  const { own, heads } = wordsOf(values);
  return own ? `How often is it ${heads}?` : 'How often does this coin land heads?';
}

/** Where the bias lies, by the interval that the figure shades. */
function Whereabouts({ values, model, readout }: Props): ReactNode {
  const [first, second] = shadesHighestDensity(values, model) ? model.highestDensity : [];
  const ends: Interval = first && second ? [first[1], second[0]] : (first ?? model.interval);
  // A region that reaches a peak at 0 or 1 ends there exactly. Any other end only rounds to it.
  const [low, high] = chanceBetween(ends).map((text, end) => {
    const name = end ? 'interval-high' : 'interval-low';
    const ofRegion = model.posterior.distribution.mode === end ? end : text;
    return (
      <Em key={end} tone="posterior">
        {first ? ofRegion : <Readout {...readout(name)} text={text} />}
      </Em>
    );
  });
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
  const { own, heads, trial, unknown, count } = wordsOf(values);
  return (
    <>
      is the chance of {heads} {own ? 'in' : 'on'} the next {trial}. Given{' '}
      <Em tone="data">
        {model.n === 0 ? `no ${trial}s yet` : `${count(values.heads)} in ${whole(model.n)}`}
      </Em>
      , {unknown} lies <Whereabouts {...props} /> with {exactPercent(values.level)} probability.
    </>
  );
}
