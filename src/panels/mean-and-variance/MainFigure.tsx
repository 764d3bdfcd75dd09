import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { momentsOf } from '../../math/summaries/moments';
import { columnOf } from '../../scenario/data';
import { niceRange, padded, type Point, type Range } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import type { Curve } from '../../ui/chart/curve';
import { CurvesOverData, DataPoints, editingHint, MAX_HANDLES } from '../../ui/chart/DataPoints';
import { spanning, widenedFor } from '../../ui/chart/densityCurve';
import { Dots } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { Figure } from '../../ui/Figure';
import { sig } from '../../ui/format';
import { Em, Key } from '../../ui/Text';
import { slipRules } from '../belief/BeliefChart';
import type { Props } from './model';

/** The share of each axis that a marginal takes, at the top and at the right. */
const MARGIN = 0.18;
const SAMPLES = 90;

function extentOf(points: readonly Point[], axis: 0 | 1): Range {
  const values = points.map((point) => point[axis]);
  return [Math.min(...values), Math.max(...values)];
}

function withMargin([low, high]: Range): Range {
  return [low, low + (high - low) / (1 - MARGIN)];
}

function inMargin([low, high]: Range): number {
  return high - 0.65 * MARGIN * (high - low);
}

/** A density's outline as points [along, across]. It stands on the inner edge of the margin of `across`. */
function marginal(logDensity: (at: number) => number, [from, to]: Range, [low, high]: Range): Point[] {
  const places = times(SAMPLES + 1, (i) => from + (i / SAMPLES) * (1 - MARGIN) * (to - from));
  const logs = places.map(logDensity);
  const [peak, base] = [Math.max(...logs), high - MARGIN * (high - low)];
  const outline = places.map((at, i): Point => [
    at,
    base + 0.85 * (high - base) * (Math.exp(logs[i]! - peak) || 0),
  ]);
  return [[from, base], ...outline, [places.at(-1)!, base], [from, base]];
}

function Marks({ values, model, pinned, mistake }: Props): ReactNode {
  const { x, y } = usePlot();
  const { sample, mean, peak, contours } = model;
  const fitted = model.mle ? [model.mle] : [];
  const ofSigma = marginal(model.logDensityOfSigma, y.domain, x.domain);
  const edge = { tone: 'posterior', weight: 'thin', isFilled: true } as const;

  return (
    <>
      <CurvesOverData
        data={values.data}
        avoid={[peak, ...fitted]}
        tags={[
          { at: [peak[0], inMargin(y.domain)], text: 'μ alone', tone: 'posterior', isCentered: true },
          { at: [inMargin(x.domain), peak[1]], text: 'σ alone', tone: 'posterior', isCentered: true },
        ]}
        curves={[
          pinned && { points: pinned.model.contours[1]!, tone: 'ghost', label: pinned.label },
          ...slipRules(mistake?.readout === 'posterior-mean' && mistake),
          sample.n > 0 && { points: model.priorContour, tone: 'prior', label: 'Prior' },
          { ...edge, points: marginal((mu) => mean.distribution.logDensity(mu), x.domain, y.domain) },
          { ...edge, points: ofSigma.map(([sigma, across]) => [across, sigma]) },
          ...contours.map((points, index): Curve => ({
            points,
            tone: 'posterior',
            isFilled: true,
            weight: index === 1 ? undefined : 'thin',
            label: index > 0 ? undefined : sample.n > 0 ? 'Posterior' : 'Prior and posterior',
          })),
        ]}
      />
      <Dots points={[peak]} tone="posterior" shape="triangle" size={0.34} />
      <Dots points={fitted} tone="data" shape="ring" size={0.3} />
    </>
  );
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, set, readout } = props;
  const framed = [...model.contours[0]!, ...(pinned?.model.contours[1] ?? [])];
  const { n, min, max } = momentsOf(columnOf(values.data));
  const hasHandles = n > 0 && n <= MAX_HANDLES;
  const across = widenedFor(extentOf(framed, 0), hasHandles ? [[min, max]] : [], 0.1);
  const up = hasHandles ? spanning([0, 0], extentOf(framed, 1)) : padded(extentOf(framed, 1), 0.15);
  const [low, high] = niceRange(up[0], 1.02 * up[1] - 0.02 * up[0], 10);
  const hasPoints = values['sample-size'] === null;
  return (
    <Figure
      title="Belief about μ and σ together"
      hint={
        <>
          Contours at 60%, 15% and 2% of the{' '}
          <Em tone="posterior">
            <Key shape="triangle">peak</Key>
          </Em>
          ; the prior’s at 15%.
          {model.mle && (
            <>
              {' '}
              <Em tone="data">
                <Key shape="ring">ML</Key>
              </Em>
              .
            </>
          )}
        </>
      }
      instruction={hasPoints && editingHint(n)}
      description={`The posterior peaks at μ = ${readout('posterior-mean').text} and σ = ${sig(model.peak[1])}. The larger σ is, the less is known of μ. The marginal of μ runs along the top, and that of σ along the right.`}
    >
      <Chart
        x={{
          domain: withMargin(niceRange(...padded(across, 0.04), 12)),
          label: values.data.names[0] ? `Mean μ of ${values.data.names[0]}` : 'Mean μ',
        }}
        y={{ domain: withMargin([Math.max(0, low), high]), label: 'Noise σ' }}
      >
        <Marks {...props} />
        {hasPoints && <DataPoints data={values.data} set={set} />}
      </Chart>
    </Figure>
  );
}
