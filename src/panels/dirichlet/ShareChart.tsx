import { useMemo, type ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { betaDensity } from '../../math/beta';
import { steadyDraws } from '../../math/dirichletDraws';
import { niceRange, type Point, type Range } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves, type FunctionCurve } from '../../ui/chart/Curves';
import { Dots, Segments } from '../../ui/chart/marks';
import { aroundPeak } from '../../ui/chart/sampleCurve';
import { exactPercent, short } from '../../ui/format';
import type { Props, Share } from './model';
import { shortened } from './names';
import { truthBehind } from './questions';

const DRAWS = 60;

function curveOf({ shape, rest, mean, sd }: Share): Required<Pick<FunctionCurve, 'f' | 'focus'>> {
  return { f: betaDensity(shape, rest), focus: aroundPeak(mean, sd) };
}

function nameOf({ shape, rest }: Share): string {
  return `Beta(${short(shape)}, ${short(rest)})`;
}

/** All of 0 to 1, unless the posteriors would be hairlines there. */
function rangeOf(shares: readonly Share[]): Range {
  const low = Math.max(0, Math.min(...shares.map(({ mean, sd }) => mean - 5.5 * sd)));
  const high = Math.min(1, Math.max(...shares.map(({ mean, sd }) => mean + 5.5 * sd)));
  const [from, to] = high - low > 0.15 ? [0, 1] : niceRange(low, high);
  return [Math.max(0, from), Math.min(1, to)];
}

/** The highest point in view. An infinite end is measured a little way in, and runs off the top. */
function heightOf(share: Share, [low, high]: Range): number {
  const { f, focus } = curveOf(share);
  const inset = 0.01 * (high - low);
  return Math.max(...focus.map((mu) => f(clamp(mu, low + inset, high - inset))), f(share.mean));
}

/** The chosen category against all the others together. With two categories, that is the whole story. */
export function ShareChart({ values, model, pinned, mistake }: Props): ReactNode {
  const { name, prior, posterior, interval, mle } = model.chosen;
  const ghost = pinned?.model.categories[values.row - 1]?.posterior;
  const posteriors = ghost ? [posterior, ghost] : [posterior];
  const domain = rangeOf(posteriors);
  const tallest = Math.max(...posteriors.map((share) => heightOf(share, domain)));
  const top = 1.12 * Math.max(tallest, Math.min(heightOf(prior, domain), 2.5 * tallest));
  const seed = values['draws-seed'];
  const draw = useMemo(() => steadyDraws(DRAWS, seed), [seed]);
  const truth = mistake && truthBehind(mistake, model);
  const curve = curveOf(posterior);
  const mean: Point = [posterior.mean, curve.f(posterior.mean)];
  return (
    <Chart
      x={{ domain, label: `Share of ${shortened(name)}` }}
      y={{ domain: [0, niceRange(0, top, 12)[1]], label: 'Density' }}
    >
      <Curves
        curves={[
          ghost && { ...curveOf(ghost), tone: 'ghost', label: pinned.label },
          mistake
            ? { atX: mistake.value, tone: 'mistake', label: mistake.label }
            : mle !== null && { atX: mle, tone: 'data', label: 'ML' },
          truth !== null && { atX: truth, tone: 'posterior', weight: 'thin', label: 'Answer' },
          {
            ...curveOf(prior),
            tone: 'prior',
            label: `Prior ${nameOf(prior)}`,
            labelNear: (domain[posterior.mean > prior.mean ? 0 : 1] + prior.mean) / 2,
          },
          {
            ...curve,
            tone: 'posterior',
            weight: 'heavy',
            shade: [interval],
            label: `Posterior ${nameOf(posterior)}`,
          },
        ]}
        tags={[
          {
            at: [posterior.mean, 0.1 * top],
            text: `${exactPercent(values.level)} interval`,
            tone: 'posterior',
            isCentered: true,
          },
        ]}
      />
      <Segments
        segments={draw([posterior.shape, posterior.rest]).map(([mu]) => [
          [mu!, 0],
          [mu!, 0.03 * top],
        ])}
        tone="posterior"
        weight="thin"
      />
      <Dots points={[mean]} tone="posterior" shape="diamond" size={0.36} />
    </Chart>
  );
}
