import type { ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { density, type Interval } from '../../math/distributions/distribution';
import type { Histogram } from '../../math/summaries/histogram';
import type { Point } from '../../ui/chart/axis';
import { BarReader } from '../../ui/chart/BarReader';
import type { Tag } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { Bars, Dots, Segments } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { chance, inFull } from '../../ui/format';
import { heightCurve, observedOf, overlaysOf } from './curves';
import { Ends } from './Ends';
import { hasFewValues, histogramOf, wholeNumbersIn } from './layout';
import type { Props } from './model';
import { marksOf } from './slipMarks';
import { chanceText, nameOf } from './wording';

function shadedTag({ model, values }: Props, domain: Interval, heightAt: (x: number) => number): Tag | null {
  const visible = model.ranges
    .map((range) => range.map((end) => clamp(end, ...domain)))
    .find(([from, to]) => to! > from! || model.distribution.isDiscrete);
  if (!visible) return null;
  const x = clamp(model.distribution.quantile(0.5), visible[0]!, visible[1]!);
  const text = `${values.region === 'tails' ? 'Both tails' : 'Shaded'}: ${chanceText(model.shaded, values)}`;
  return { at: [x, heightAt(x)], text, tone: 'posterior' };
}

export function DensityMarks(props: Props): ReactNode {
  const { values, model } = props;
  const { distribution, ranges } = model;
  const { domain } = usePlot().x;
  const hasBars = distribution.isDiscrete && hasFewValues(domain);
  const whole = hasBars ? wholeNumbersIn(domain) : [];
  const masses = whole.map((k) => density(distribution, k));
  const within = (among: readonly Interval[]): number[] =>
    masses.map((mass, i) => (among.some(([from, to]) => whole[i]! >= from && whole[i]! <= to) ? mass : 0));
  const observed = observedOf(props);
  const bins = observed && histogramOf(observed, domain, distribution.isDiscrete);
  const overlays = overlaysOf(props);
  const slip = marksOf(props);
  const main = hasBars
    ? null
    : heightCurve({ distribution, tone: 'posterior', label: nameOf(values) }, domain);
  const inView = (among: readonly Interval[]): Interval[] =>
    among.map(([from, to]) => [clamp(from, ...domain), clamp(to, ...domain)]);
  const massAt = (x: number): number => density(distribution, distribution.isDiscrete ? Math.round(x) : x);
  const solid: Histogram | null = hasBars
    ? {
        low: whole[0]! - 0.5,
        binWidth: 1,
        densities: masses.map((mass, i) => Math.max(mass, bins?.densities[i] ?? 0)),
      }
    : bins;
  const marker: Point = [values.at, model.density];
  const isMiddleWide = !hasBars && values.region !== 'tails' && model.shaded.p > 0.25;

  return (
    <>
      {hasBars && <Bars heights={masses} start={whole[0]} tone="posterior" look="light" />}
      {hasBars && <Bars heights={within(ranges)} start={whole[0]} tone="posterior" />}
      {hasBars && slip.ranges.length > 0 && (
        <Bars heights={within(slip.ranges)} start={whole[0]} tone="mistake" look="outline" />
      )}
      {bins && (
        <Bars
          heights={bins.densities}
          start={bins.low + bins.binWidth / 2}
          step={bins.binWidth}
          gap={hasBars ? 0.72 : 0.06}
          tone="data"
          look={hasBars ? 'solid' : 'light'}
        />
      )}
      {overlays.map(
        ({ distribution: other, tone }) =>
          other.isDiscrete &&
          hasFewValues(domain) && (
            <Dots
              key={tone}
              points={wholeNumbersIn(domain).map((k) => [k, density(other, k)])}
              tone={tone}
              size={0.22}
            />
          ),
      )}
      <Segments
        segments={inView(slip.ranges).map(([from, to]) => [
          [from, 0],
          [to, 0],
        ])}
        tone="mistake"
        weight="band"
      />
      <Curves
        avoid={[marker, [model.low, 0], [model.high, 0]]}
        avoidBars={solid}
        tags={[!isMiddleWide && shadedTag(props, domain, massAt), ...slip.tags(domain, massAt)]}
        curves={[
          ...overlays.map((overlay) => heightCurve(overlay, domain)),
          ...slip.rules,
          main && {
            ...main,
            weight: 'heavy',
            shade: {
              ranges: inView(ranges),
              text: isMiddleWide ? chanceText(model.shaded, values) : undefined,
            },
          },
        ]}
      />
      {hasBars && (
        <BarReader
          heights={masses}
          start={whole[0]}
          tone="posterior"
          label="The probability of each value"
          describe={(k, mass) => `P(X = ${inFull(k)}) = ${chance(mass)}`}
        />
      )}
      <Dots points={[marker]} tone="ink" />
      <Dots points={[[model.quantile, 0]]} tone="ink" shape="triangle" />
      <Ends {...props} heights={{ low: 0, high: 0 }} />
    </>
  );
}
