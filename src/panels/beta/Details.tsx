import type { ReactNode } from 'react';
import type { Distribution } from '../../math/distributions/distribution';
import { niceRange, niceWithin, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { densityCurve, rangeAround, widenedFor } from '../../ui/chart/densityCurve';
import { Dots } from '../../ui/chart/marks';
import { Figure } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { chance, short, sig } from '../../ui/format';
import { Note } from '../../ui/Text';
import { PriorAndPosterior } from '../belief/PriorAndPosterior';
import type { Model, Props } from './model';
import { wordsOf } from './wording';

/** Below this logarithm, a likelihood is too small for a double. */
const SMALLEST_LOG = -690;

/** The two curves that steps 2 and 3 of the working maximize, on their own scales. */
function RawLikelihood(props: { likelihood: Distribution } & Pick<Model, 'logLikelihood'>): ReactNode {
  const { likelihood, logLikelihood } = props;
  const mle = likelihood.mode!;
  const x = {
    domain: niceWithin([0, 1], widenedFor(rangeAround(likelihood, 5.5), [[0, 1]], 0.15)),
    label: 'μ',
  };
  const [logPeak, { focus }] = [logLikelihood(mle), densityCurve(likelihood)];
  const chart = (f: (mu: number) => number, from: number, to: number): ReactNode => {
    const peak: Point = [mle, f(mle)];
    return (
      <Chart x={x} y={{ domain: niceRange(from, to) }}>
        <Curves
          curves={[{ f, focus, tone: 'data' }]}
          avoid={[peak]}
          tags={[{ at: peak, text: `Peak at ${chance(mle)}`, tone: 'data' }]}
        />
        <Dots points={[peak]} tone="data" size={0.34} />
      </Chart>
    );
  };
  return (
    <>
      {logPeak > SMALLEST_LOG ? (
        <Figure
          title="The likelihood p(D | μ)"
          hint="The chance of this very sequence. Its area is not 1."
          description={`It peaks at μ = ${chance(mle)}, where it is ${sig(Math.exp(logPeak))}.`}
        >
          {chart((mu) => Math.exp(logLikelihood(mu)), 0, 1.15 * Math.exp(logPeak))}
        </Figure>
      ) : (
        <Note>
          Even at its peak, the likelihood is under 10⁻²⁹⁹, near the least that a computer’s numbers hold.
          That is why we work with its log.
        </Note>
      )}
      <Figure
        title="The log-likelihood"
        hint="The log moves no peak."
        description={`It peaks at μ = ${chance(mle)}, where it is ${short(logPeak, 6)}.`}
      >
        {chart(logLikelihood, logPeak - 12, logPeak + 1.5)}
      </Figure>
    </>
  );
}

export function Details({ values, model }: Props): ReactNode {
  const { likelihood, logLikelihood } = model;
  const { trial } = wordsOf(values);
  return (
    <>
      <Fold title="The likelihood by itself" isLazy isPair>
        {likelihood ? (
          <RawLikelihood likelihood={likelihood.distribution} logLikelihood={logLikelihood} />
        ) : (
          <Note>With no {trial}s, the likelihood is 1 for every μ.</Note>
        )}
      </Fold>
      <PriorAndPosterior of={model} strengthIn={`α + β, in ${trial}s`} />
    </>
  );
}
