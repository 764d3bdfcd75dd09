import { useMemo, type ReactNode } from 'react';
import { steadyDraws } from '../../math/distributions/dirichletDraws';
import { niceRange } from '../../ui/chart/axis';
import { betaRange, betaTop, curveOf, nameOf, type Shapes } from '../../ui/chart/betaCurve';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Dots, Segments } from '../../ui/chart/marks';
import { exactPercent } from '../../ui/format';
import type { Props, Share } from './model';
import { shortened } from '../../ui/chart/names';

const DRAWS = 60;

function asBeta({ shape, rest }: Share): Shapes {
  return { a: shape, b: rest };
}

/** The chosen category against all the others together. With two categories, that is the whole story. */
export function ShareChart({ values, model, pinned, mistake }: Props): ReactNode {
  const { chosen } = model;
  const { name, interval, mle } = chosen;
  const [prior, posterior] = [asBeta(chosen.prior), asBeta(chosen.posterior)];
  const { mean } = chosen.posterior;
  const earlier = pinned?.model.categories[values.row - 1];
  const ghost = earlier && asBeta(earlier.posterior);
  const posteriors = ghost ? [posterior, ghost] : [posterior];
  const domain = betaRange(posteriors);
  const top = betaTop(posteriors, [prior], domain);
  const seed = values['draws-seed'];
  const draw = useMemo(() => steadyDraws(DRAWS, seed), [seed]);

  const curve = curveOf(posterior);
  const level = exactPercent(values.level);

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
          mistake && { atX: mistake.answer, tone: 'posterior', weight: 'thin', label: 'Answer' },
          {
            ...curveOf(prior),
            tone: 'prior',
            label: `Prior ${nameOf(prior)}`,
            labelNear: (domain[mean > chosen.prior.mean ? 0 : 1] + chosen.prior.mean) / 2,
          },
          {
            ...curve,
            tone: 'posterior',
            weight: 'heavy',
            shade: { ranges: [interval], text: `${level} interval`, brief: level },
            label: `Posterior ${nameOf(posterior)}`,
          },
        ]}
        avoid={[[mean, curve.f(mean)]]}
      />
      <Segments
        segments={draw([posterior.a, posterior.b]).map(([mu]) => [
          [mu!, 0],
          [mu!, 0.03 * top],
        ])}
        tone="posterior"
        weight="thin"
      />
      <Dots points={[[mean, curve.f(mean)]]} tone="posterior" shape="diamond" size={0.36} />
    </Chart>
  );
}
