import type { ReactNode } from 'react';
import { niceRange, type Point } from '../../ui/chart/axis';
import { betaRange, betaTop, curveOf, nameOf } from '../../ui/chart/betaCurve';
import { Chart } from '../../ui/chart/Chart';
import type { Shade } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { Handle } from '../../ui/chart/Handle';
import { Dots } from '../../ui/chart/marks';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { chance, exactPercent, percent, short, sig } from '../../ui/format';
import { Em, Key } from '../../ui/Text';
import type { Belief, Props } from './model';

function shadeOf({ values, model }: Props): Shade & { text: string } {
  if (values.shade === 'threshold') {
    const { below, above } = model.threshold;
    return {
      ranges: [[0, values.threshold]],
      text: `${percent(below, above)} below ${short(values.threshold, 12)}`,
    };
  }
  const level = exactPercent(values.level);
  if (values.shade === 'interval')
    return { ranges: [model.interval], text: `${level} credible interval`, brief: level };
  const ranges = model.highestDensity;
  return ranges.length > 0
    ? { ranges, text: `${level} highest density`, brief: level }
    : { ranges, text: 'Flat: no region is denser than another' };
}

/** The table that names the markers is left out when presenting. */
const MARKERS = (
  <span className="when-presenting">
    <Em tone="data">
      <Key shape="circle">Maximum likelihood</Key>
    </Em>
    ,{' '}
    <Em tone="posterior">
      <Key shape="triangle">posterior mode</Key>
    </Em>
    ,{' '}
    <Em tone="posterior">
      <Key shape="diamond">posterior mean</Key>
    </Em>
  </span>
);

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, mistake, set, field } = props;
  const { prior, likelihood, posterior, mle, n } = model;
  const posteriors = pinned ? [posterior, pinned.model.posterior] : [posterior];
  const domain = betaRange(posteriors);
  const top = betaTop(posteriors, [prior, likelihood], domain);

  const shade = shadeOf(props);
  const onCurve = (mu: number | null, { density }: Belief): Point[] =>
    mu === null ? [] : [[mu, density(mu)]];
  const mlePoint = onCurve(mle, likelihood);
  const modePoint = onCurve(posterior.mode, posterior);
  const meanPoint = onCurve(posterior.mean, posterior);

  return (
    <Figure
      title="Prior × likelihood ∝ posterior"
      tools={<Switch {...field('shade')} />}
      hint={MARKERS}
      description={`The prior ${nameOf(prior)} becomes the posterior ${nameOf(posterior)}, with mean ${chance(posterior.mean, posterior.meanTails)} and standard deviation ${sig(posterior.sd)}. Shaded: ${shade.text}.`}
    >
      <Chart
        x={{ domain, label: 'Bias μ: the probability of heads' }}
        y={{
          domain: [0, niceRange(0, top, 12)[1]],
          label: n > 0 ? 'Density, with the likelihood scaled to match' : 'Density',
        }}
      >
        <Curves
          avoid={[...mlePoint, ...modePoint, ...meanPoint]}
          curves={[
            ...model.traces.map(
              (trace) => ({ ...curveOf(trace), tone: 'posterior', weight: 'faint' }) as const,
            ),
            pinned && { ...curveOf(pinned.model.posterior), tone: 'ghost', label: pinned.label },
            mistake && { atX: mistake.value, tone: 'mistake', label: mistake.label },
            mistake && { atX: mistake.answer, tone: 'posterior', weight: 'thin', label: 'Answer' },
            n > 0 && {
              ...curveOf(prior),
              tone: 'prior',
              label: `Prior ${nameOf(prior)}`,
              labelNear: prior.mean + (posterior.mean > prior.mean ? -prior.sd : prior.sd),
            },
            n > 0 && {
              ...curveOf(likelihood),
              tone: 'data',
              label: prior.a === 1 && prior.b === 1 ? 'Likelihood: the same curve' : 'Likelihood',
            },
            {
              ...curveOf(posterior),
              tone: 'posterior',
              weight: 'heavy',
              shade,
              label: `${n > 0 ? 'Posterior' : 'Prior and posterior'} ${nameOf(posterior)}`,
            },
          ]}
        />
        <Dots points={mlePoint} tone="data" size={0.34} />
        <Dots points={modePoint} tone="posterior" shape="triangle" size={0.38} />
        <Dots points={meanPoint} tone="posterior" shape="diamond" size={0.36} />
        {values.shade === 'threshold' && (
          <Handle
            at={[values.threshold, 0]}
            along="x"
            tone="posterior"
            label="Threshold"
            valueText={shade.text}
            onMove={([threshold]) => set({ threshold })}
          />
        )}
      </Chart>
    </Figure>
  );
}
