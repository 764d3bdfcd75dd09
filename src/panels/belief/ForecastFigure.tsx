import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { density, type Distribution } from '../../math/distributions/distribution';
import { plotRange } from '../../math/distributions/summaries';
import { niceRange, niceWithin } from '../../ui/chart/axis';
import { BarReader } from '../../ui/chart/BarReader';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import {
  densityCurve,
  heightIn,
  labelIn,
  peakOf,
  rangeAround,
  spanning,
  widenedFor,
  widthOf,
} from '../../ui/chart/densityCurve';
import { Bars, Dots } from '../../ui/chart/marks';
import { Figure } from '../../ui/Figure';
import { percent, resolved, sig, whole } from '../../ui/format';

interface ForecastProps {
  /** What comes next, averaged over the posterior. */
  forecast: Distribution;
  /** What would come next if the unknown were exactly its estimate. Its label is used on a curve. */
  plugIn: { distribution: Distribution; label: string } | null;
  pinned?: Distribution | null;
  /** The count whose bar stands out. */
  chosen?: number;
}

/** Past this many counts in view, only every so many gets a bar. */
const MAX_BARS = 250;

function Masses({ forecast, plugIn, pinned, chosen }: ForecastProps): ReactNode {
  const [low, high] =
    forecast.support[1] <= MAX_BARS
      ? forecast.support
      : spanning(...[forecast, plugIn?.distribution].flatMap((one) => (one ? [plotRange(one)] : [])));
  const start = Math.floor(low);
  const step = Math.ceil((high - start + 1) / (MAX_BARS + 1));
  const bars = Math.floor((high - start) / step) + 1;
  const massesOf = (one: Distribution): number[] => times(bars, (k) => density(one, start + k * step));
  const [heights, dots, ghost] = [
    massesOf(forecast),
    plugIn && massesOf(plugIn.distribution),
    pinned && massesOf(pinned),
  ];
  const top = Math.max(...heights, ...(dots ?? []), ...(ghost ?? []));
  return (
    <Chart
      x={{ domain: [start - 0.6 * step, start + (bars - 0.4) * step], whole: true }}
      y={{ domain: [0, niceRange(0, top, 8)[1]] }}
    >
      <Bars heights={heights} start={start} step={step} tone="posterior" gap={bars > 60 ? 0 : 0.16} />
      {ghost && <Bars heights={ghost} start={start} step={step} tone="ghost" look="outline" />}
      {chosen !== undefined && (
        <Bars heights={[density(forecast, chosen)]} start={chosen} step={step} tone="ink" look="outline" />
      )}
      {dots && (
        <Dots
          points={dots.map((mass, k) => [start + k * step, mass])}
          tone="data"
          size={bars > 40 ? 0.14 : 0.26}
        />
      )}
      <BarReader
        heights={heights}
        start={start}
        step={step}
        tone="posterior"
        label="The forecast’s bars"
        describe={(count, mass) => `${percent(mass)} for ${whole(count)}`}
      />
    </Chart>
  );
}

function Densities({ forecast, plugIn, pinned }: ForecastProps): ReactNode {
  const others = [plugIn?.distribution, pinned].filter((one) => !!one);
  const extras = others.map((one) => rangeAround(one, 2.5));
  const domain = niceWithin(forecast.support, widenedFor(rangeAround(forecast, 3), extras, 0.4), 8);
  const own = heightIn(domain, forecast);
  const top = 1.25 * Math.max(own, ...others.map((one) => Math.min(3 * own, heightIn(domain, one))));
  return (
    <Chart x={{ domain }} y={{ domain: [0, niceRange(0, top, 8)[1]] }}>
      <Curves
        curves={[
          pinned && { ...densityCurve(pinned), tone: 'ghost', label: labelIn(domain, pinned, 'Pinned') },
          plugIn && {
            ...densityCurve(plugIn.distribution),
            tone: 'data',
            label: labelIn(domain, plugIn.distribution, plugIn.label),
          },
          { ...densityCurve(forecast), tone: 'posterior', shade: { ranges: [domain] }, label: 'Forecast' },
        ]}
      />
    </Chart>
  );
}

/**
 * The forecast that allows for doubt about the unknown, against the one that does not:
 * bars for a count, or else curves.
 */
export function ForecastFigure({
  title,
  hint,
  ...props
}: ForecastProps & { title: string; hint: string }): ReactNode {
  const { forecast } = props;
  const width = widthOf(forecast);
  const center = Number.isFinite(forecast.mean) ? forecast.mean : peakOf(forecast);
  return (
    <Figure
      title={title}
      hint={hint}
      description={`The forecast is ${resolved(center, width)}, give or take ${sig(width)}.`}
    >
      {forecast.isDiscrete ? <Masses {...props} /> : <Densities {...props} />}
    </Figure>
  );
}
