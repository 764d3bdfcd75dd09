import type { ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { niceRange, type Point, type Range } from '../../ui/chart/axis';
import { betaRange, betaTop, curveOf, nameOf } from '../../ui/chart/betaCurve';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Handle } from '../../ui/chart/Handle';
import { Dots, Segments } from '../../ui/chart/marks';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { chance, exactPercent, percent, short, sig } from '../../ui/format';
import type { Belief, Props } from './model';

function shadedRegion({ values, model }: Props): { ranges: readonly Range[]; text: string } {
  if (values.shade === 'threshold') {
    const { below, above } = model.threshold;
    return {
      ranges: [[0, values.threshold]],
      text: `${percent(below, above)} below ${short(values.threshold, 12)}`,
    };
  }
  const level = exactPercent(values.level);
  if (values.shade === 'interval') return { ranges: [model.interval], text: `${level} credible interval` };
  const ranges = model.highestDensity;
  return {
    ranges,
    text: ranges.length > 0 ? `${level} highest density` : 'Flat: no region is denser than another',
  };
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, mistake, set, field } = props;
  const { prior, likelihood, posterior, mle, n } = model;
  const posteriors = pinned ? [posterior, pinned.model.posterior] : [posterior];
  const domain = betaRange(posteriors);
  const top = betaTop(posteriors, [prior, likelihood], domain);

  const { ranges, text } = shadedRegion(props);
  const [from, to] = (ranges[0] ?? domain).map((end) => clamp(end, ...domain));
  const onCurve = (mu: number | null, { density }: Belief): Point[] =>
    mu === null ? [] : [[mu, density(mu)]];

  return (
    <Figure
      title="Prior × likelihood ∝ posterior"
      tools={<Switch {...field('shade')} />}
      description={`The prior ${nameOf(prior)} becomes the posterior ${nameOf(posterior)}, with mean ${chance(posterior.mean, posterior.meanTails)} and standard deviation ${sig(posterior.sd)}. Shaded: ${text}.`}
    >
      <Chart
        x={{ domain, label: 'Probability of heads, μ' }}
        y={{ domain: [0, niceRange(0, top, 12)[1]], label: 'Density' }}
      >
        <Curves
          curves={[
            ...model.traces.map(
              (trace) => ({ ...curveOf(trace), tone: 'posterior', weight: 'faint' }) as const,
            ),
            pinned && { ...curveOf(pinned.model.posterior), tone: 'ghost', label: pinned.label },
            mistake && { atX: mistake.value, tone: 'mistake', label: mistake.label },
            mistake && { atX: mistake.answer, tone: 'posterior', weight: 'thin', label: 'Answer' },
            {
              ...curveOf(prior),
              tone: 'prior',
              label: `Prior ${nameOf(prior)}`,
              labelNear: domain[posterior.mean > 0.5 ? 0 : 1] * 0.5 + prior.mean * 0.5,
            },
            n > 0 && { ...curveOf(likelihood), tone: 'data', label: 'Likelihood (scaled)' },
            {
              ...curveOf(posterior),
              tone: 'posterior',
              weight: 'heavy',
              shade: ranges,
              label: `Posterior ${nameOf(posterior)}`,
            },
          ]}
          tags={[{ at: [(from! + to!) / 2, 0.06 * top], text, tone: 'posterior', isCentered: true }]}
        />
        <Segments
          segments={ranges.map(([low, high]) => [
            [low, 0],
            [high, 0],
          ])}
          tone="posterior"
          weight="band"
        />
        <Dots points={onCurve(mle, likelihood)} tone="data" size={0.34} />
        <Dots points={onCurve(posterior.mode, posterior)} tone="posterior" shape="triangle" size={0.38} />
        <Dots points={onCurve(posterior.mean, posterior)} tone="posterior" shape="diamond" size={0.36} />
        {values.shade === 'threshold' && (
          <Handle
            at={[values.threshold, 0]}
            along="x"
            tone="posterior"
            label="Threshold"
            valueText={text}
            onMove={([threshold]) => set({ threshold })}
          />
        )}
      </Chart>
    </Figure>
  );
}
