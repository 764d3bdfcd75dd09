import type { ReactNode } from 'react';
import { clamp, times } from '../../math/arrays';
import type { Interval } from '../../math/distributions/distribution';
import type { Curve } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { Hover } from '../../ui/chart/Hover';
import { Dots, Segments } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { hasFewValues, wholeNumbersIn } from './layout';
import { innerRange, type Props } from './model';
import { marksOf } from './slipMarks';
import { chanceText, nameOf } from './wording';
import { cumulativeCurve, observedOf, overlaysOf, stairs } from './curves';
import { Ends } from './Ends';

export function CumulativeMarks(props: Props): ReactNode {
  const { values, model } = props;
  const { distribution, low, high } = model;
  const { domain } = usePlot().x;
  const observed = observedOf(props);
  const isTails = values.region === 'tails';
  const [from, to] = innerRange(distribution.isDiscrete, low, high, isTails).map(
    (end) => distribution.tails(end).below,
  ) as [number, number];
  const guide = (x: number, level: number): Curve | false =>
    Number.isFinite(x) && {
      tone: 'posterior',
      weight: 'thin',
      line: 'dotted',
      points: [
        [clamp(x, ...domain), 0],
        [clamp(x, ...domain), level],
        [domain[0], level],
      ],
    };
  const rises: Interval[] = isTails
    ? [
        [0, from],
        [to, 1],
      ]
    : [[from, to]];
  const grid =
    distribution.isDiscrete && hasFewValues(domain)
      ? wholeNumbersIn(domain)
      : times(200, (i) => domain[0] + ((i + 1) * (domain[1] - domain[0])) / 200);
  const slip = marksOf(props);
  return (
    <>
      <Segments
        segments={rises.map(([bottom, top]) => [
          [domain[0], bottom],
          [domain[0], top],
        ])}
        tone="posterior"
        weight="band"
      />
      <Curves
        avoid={[
          [low, from],
          [high, to],
        ]}
        tags={[
          {
            at: [domain[0], (rises[0]![0] + rises[0]![1]) / 2],
            text: `${isTails ? 'Both tails' : 'Rise'}: ${chanceText(model.shaded, values)}`,
            tone: 'posterior',
          },
        ]}
        curves={[
          guide(low, from),
          guide(high, to),
          ...overlaysOf(props).map((overlay) => cumulativeCurve(overlay, domain)),
          observed && {
            tone: 'data',
            line: 'solid',
            weight: 'thin',
            label: observed.label,
            points: stairs(observed.cdf, grid, domain),
          },
          ...slip.rules.filter((rule) => 'atX' in rule),
          {
            ...cumulativeCurve({ distribution, tone: 'posterior', label: nameOf(values) }, domain),
            weight: 'heavy',
          },
        ]}
      />
      {distribution.isDiscrete && (
        <Hover curves={[{ f: (x) => distribution.tails(Math.round(x)).below, tone: 'posterior' }]} />
      )}
      <Dots points={[[model.quantile, values.below]]} tone="ink" shape="triangle" />
      <Ends {...props} heights={{ low: from, high: to }} />
    </>
  );
}
