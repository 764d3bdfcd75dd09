import type { ReactNode } from 'react';
import type { Interval } from '../../math/distributions/distribution';
import { niceRange } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { inFull } from '../../ui/format';
import { Key } from '../../ui/Text';
import { CumulativeMarks } from './CumulativeMarks';
import { observedOf, overlaysOf } from './curves';
import { DensityMarks } from './DensityMarks';
import { domainOf, histogramOf, peakOf } from './layout';
import type { Props } from './model';
import { chanceText, eventOf, nameOf } from './wording';

function topOf(props: Props, domain: Interval): number {
  const { distribution } = props.model;
  const observed = observedOf(props);
  const own = peakOf(distribution, domain);
  const others = [
    ...overlaysOf(props).map((overlay) => peakOf(overlay.distribution, domain)),
    ...(observed ? histogramOf(observed, domain, distribution.isDiscrete).densities : []),
  ];
  // A few draws make tall bars.
  // They may run off the top, so that the curve holds still while the sample grows.
  const isSample = observed !== null && !props.model.data;
  const tallest = Math.min(Math.max(own, ...others), props.model.data ? Infinity : 4 * own);
  // Bars leave no room for labels but above them.
  const headroom = distribution.isDiscrete ? 1.15 : 1.08;
  return niceRange(0, isSample && !props.pinned ? 1.5 * own : headroom * tallest, 10)[1];
}

const VIEW_OF_COUNTS = { label: 'View', options: { density: 'Mass', cumulative: 'Cumulative' } };

const formatWhole = (x: number): string => inFull(Math.round(x));

export function MainFigure(props: Props): ReactNode {
  const { values, model, field, pinned } = props;
  const { isDiscrete } = model.distribution;
  const domain = domainOf(model, pinned?.model);
  const isCumulative = values.view === 'cumulative';
  const observed = observedOf(props);
  const height = isDiscrete ? 'Probability of each value' : 'Density';
  return (
    <Figure
      title={
        isCumulative
          ? 'Probability is a rise'
          : isDiscrete
            ? 'Probability is a sum'
            : 'Probability is an area'
      }
      tools={<Switch {...field('view')} {...(isDiscrete && { input: VIEW_OF_COUNTS })} />}
      hint={
        <>
          {isDiscrete && !isCumulative && `${nameOf(values)}. `}
          {model.limit && `Dashed: the limit ${model.limit.when}. `}
          {observed && !isCumulative && `Orange bars: ${observed.label}. `}
          {!isCumulative && (
            <Key shape="circle">
              {isDiscrete ? 'The probability of' : 'The density at'} {inFull(values.at)}.{' '}
            </Key>
          )}
          <Key shape="triangle">The {inFull(values.below)} quantile.</Key>
        </>
      }
      instruction={values.low === null || values.high === null ? 'Drag the end.' : 'Drag the ends.'}
      description={`${nameOf(values)}. The probability that ${eventOf(values)} is ${chanceText(model.shaded, values)}.`}
    >
      <Chart
        x={{
          domain,
          label: values.data.names[0] || 'x',
          whole: isDiscrete,
          format: isDiscrete ? formatWhole : undefined,
        }}
        y={
          isCumulative
            ? { domain: [0, 1], label: 'P(X ≤ x)' }
            : { domain: [0, topOf(props, domain)], label: height }
        }
      >
        {isCumulative ? <CumulativeMarks {...props} /> : <DensityMarks {...props} />}
      </Chart>
    </Figure>
  );
}
