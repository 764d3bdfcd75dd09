import type { ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { momentsOf } from '../../math/summaries/moments';
import type { Bell } from '../../math/distributions/gaussian';
import { columnOf } from '../../scenario/data';
import { niceRange, padded, type Range } from '../../ui/chart/axis';
import { bellCurve, heightIn, labelIn, reachOf, signpost, spanning, widenedFor } from '../../ui/chart/bell';
import { Chart } from '../../ui/chart/Chart';
import type { Curve } from '../../ui/chart/curve';
import { CurvesOverData, DataPoints, editingHint, MAX_HANDLES } from '../../ui/chart/DataPoints';
import { Figure } from '../../ui/Figure';
import { exactPercent, resolved, short, sig } from '../../ui/format';
import type { Props } from './model';

/** The posteriors, and as much of the rest as leaves them more than a hairline. Points that can be dragged come first. */
function rangeOf(
  { values, model: { prior, likelihood, final, total } }: Props,
  posteriors: readonly Bell[],
): Range {
  const { min, max } = momentsOf(columnOf(values.data));
  const hasHandles = total > 0 && total <= MAX_HANDLES;
  const extras = [
    reachOf(final, 4),
    hasHandles && padded([min, max], 0.06),
    likelihood && reachOf(likelihood, 3),
    reachOf(prior, 0.5),
    reachOf(prior, 2.4),
  ].filter((range) => !!range);
  const core = spanning(...posteriors.map((belief) => reachOf(belief, 4)));
  return niceRange(...widenedFor(core, extras, hasHandles ? 0.05 : 0.15), 10);
}

/** The belief that a wrong answer stands for, beside the one that the right answer does. */
function contrastOf({ model: { posterior, predictive }, mistake }: Props): Bell[] {
  if (!mistake) return [];
  if (mistake.readout === 'posterior-mean') return [{ mean: mistake.value, sd: posterior.sd }];
  const wrong = { mean: posterior.mean, sd: mistake.value };
  return mistake.readout === 'predictive-sd' ? [wrong, predictive] : [wrong];
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, mistake, set } = props;
  const { n, total, prior, likelihood, posterior, interval } = model;
  const [wrong, forecast] = contrastOf(props);
  const posteriors = [posterior, pinned?.model.posterior, wrong, forecast].filter((belief) => !!belief);
  const domain = rangeOf(props, posteriors);
  const tallest = Math.max(...posteriors.map((belief) => heightIn(domain, belief)));
  // The axes hold still while the remaining points arrive, so they leave room for them.
  const top = 1.15 * clamp(heightIn(domain, model.final), tallest, 3 * tallest);
  const awayFrom = ({ mean, sd }: Bell): number => mean + (mean < posterior.mean ? -0.6 : 0.6) * sd;
  const level = exactPercent(values.level);

  const curves: (Curve | null | undefined)[] = [
    ...model.traces.map((trace): Curve => ({ ...bellCurve(trace), tone: 'posterior', weight: 'faint' })),
    pinned && { ...bellCurve(pinned.model.posterior), tone: 'ghost', label: pinned.label },
    wrong && { ...bellCurve(wrong), tone: 'mistake', label: mistake!.label },
    forecast && { ...bellCurve(forecast), tone: 'ink', label: 'Answer: the next point' },
    {
      ...bellCurve(prior),
      tone: 'prior',
      labelNear: awayFrom(prior),
      label: labelIn(domain, prior, 'Prior'),
    },
    likelihood && {
      ...bellCurve(likelihood),
      tone: 'data',
      labelNear: awayFrom(likelihood),
      label: labelIn(domain, likelihood, 'Likelihood'),
    },
    {
      ...bellCurve(posterior),
      tone: 'posterior',
      weight: 'heavy',
      shade: { ranges: [interval], text: `${level} credible interval`, brief: level },
      label: 'Posterior',
    },
  ];
  return (
    <Figure
      title="Prior × likelihood ∝ posterior"
      hint={total > 1 && total <= MAX_HANDLES && 'Faint curves: earlier posteriors.'}
      instruction={editingHint(total)}
      description={`The prior, with mean ${short(prior.mean, 12)} and standard deviation ${short(prior.sd)}, becomes a posterior with mean ${resolved(posterior.mean, posterior.sd)} and standard deviation ${sig(posterior.sd)}. Shaded: the ${level} credible interval.`}
    >
      <Chart
        x={{
          domain,
          label: values.data.names[0] ? `True mean of ${values.data.names[0]}, μ` : 'True value, μ',
        }}
        y={{
          domain: [0, niceRange(0, top, 12)[1]],
          label: likelihood ? 'Density, with the likelihood scaled to match' : 'Density',
        }}
      >
        <CurvesOverData
          data={values.data}
          curves={curves}
          tags={[
            signpost(domain, prior, 'Prior', 'prior', 0.3 * top),
            likelihood && signpost(domain, likelihood, 'Likelihood', 'data', 0.45 * top),
          ]}
        />
        <DataPoints data={values.data} set={set} counted={n} />
      </Chart>
    </Figure>
  );
}
