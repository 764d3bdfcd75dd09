import { useMemo, type ReactNode } from 'react';
import { steadyDraws } from '../../math/distributions/dirichletDraws';
import { Segments } from '../../ui/chart/marks';
import { shortened } from '../../ui/chart/names';
import { usePlot } from '../../ui/chart/plot';
import { BeliefChart, credibleShade } from '../belief/BeliefChart';
import type { ConjugateBelief } from '../belief/conjugate';
import { slipOnShare, type Props } from './model';

const DRAWS = 60;

function Draws({ share, seed }: { share: ConjugateBelief; seed: number }): ReactNode {
  const height = 0.03 * usePlot().y.domain[1];
  const draw = useMemo(() => steadyDraws(DRAWS, seed), [seed]);
  return (
    <Segments
      segments={draw([share.a, share.b]).map(([mu]) => [
        [mu!, 0],
        [mu!, height],
      ])}
      tone="posterior"
      weight="thin"
    />
  );
}

/** The chosen category against all the others together. With two categories, that is the whole story. */
export function ShareChart(props: Props): ReactNode {
  const { values, model, pinned } = props;
  const { name, prior, likelihood, posterior, interval } = model.chosen;
  const earlier = pinned?.model.categories[values.row - 1];
  return (
    <BeliefChart
      quantity={`Share of ${shortened(name)}`}
      prior={prior}
      likelihood={likelihood}
      posterior={posterior}
      shade={credibleShade(interval, values.level)}
      pinned={earlier && { distribution: earlier.posterior.distribution, label: pinned.label }}
      mistake={slipOnShare(props)}
    >
      <Draws share={posterior} seed={values['draws-seed']} />
    </BeliefChart>
  );
}
