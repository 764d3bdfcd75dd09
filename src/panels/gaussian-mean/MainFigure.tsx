import type { ReactNode } from 'react';
import { gaussian } from '../../math/distributions/gaussian';
import { editingHint, MAX_HANDLES } from '../../ui/chart/DataPoints';
import { Figure } from '../../ui/Figure';
import { exactPercent, inFull, resolved, short, sig } from '../../ui/format';
import { BeliefChart, credibleShade, type Contrast } from '../belief/BeliefChart';
import type { Props } from './model';

/** In km/s, in a vacuum. In air it is less. */
const SPEED_OF_LIGHT = 299_792.458;

/** The belief that a wrong answer stands for, beside the one that the right answer does. */
function contrastsOf({ model: { posterior, predictive }, mistake }: Props): Contrast[] {
  if (!mistake) return [];
  const { readout, value, label } = mistake;
  const distribution =
    readout === 'posterior-mean' ? gaussian(value, posterior.sd) : gaussian(posterior.mean, value);
  const answer: Contrast = { ...predictive, tone: 'ink', label: 'Answer: the next point' };
  return [{ distribution, tone: 'mistake', label }, ...(readout === 'predictive-sd' ? [answer] : [])];
}

function hintOf({ values, model: { total, interval } }: Props): string | false {
  if (values.data.dataset === 'michelson' && interval[0] > SPEED_OF_LIGHT)
    return 'The interval misses the true speed, at most 299,792 km/s. The runs shared an error of the apparatus, and averaging removes only independent noise.';
  return total > 1 && total <= MAX_HANDLES && 'Faint curves: earlier posteriors.';
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, set } = props;
  const { n, total, prior, likelihood, posterior } = model;
  const hasPoints = values['sample-size'] === null;
  return (
    <Figure
      title="Prior × likelihood ∝ posterior"
      hint={hintOf(props)}
      instruction={hasPoints && values.data.dataset !== 'michelson' && editingHint(total)}
      description={`The prior, with mean ${inFull(prior.mean)} and standard deviation ${short(prior.sd)}, becomes a posterior with mean ${resolved(posterior.mean, posterior.sd)} and standard deviation ${sig(posterior.sd)}. Shaded: the ${exactPercent(values.level)} credible interval.`}
    >
      <BeliefChart
        quantity={values.data.names[0] ? `True mean of ${values.data.names[0]}, μ` : 'True value, μ'}
        prior={prior}
        likelihood={likelihood}
        posterior={posterior}
        shade={credibleShade(model.interval, values.level)}
        pinned={pinned && { distribution: pinned.model.posterior.distribution, label: pinned.label }}
        contrasts={contrastsOf(props)}
        traces={model.traces}
        eventual={model.eventual}
        points={hasPoints ? { data: values.data, set, counted: n } : undefined}
      />
    </Figure>
  );
}
