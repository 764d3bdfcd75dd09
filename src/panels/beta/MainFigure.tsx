import type { ReactNode } from 'react';
import { beta } from '../../math/distributions/beta';
import type { Shade } from '../../ui/chart/curve';
import { Handle } from '../../ui/chart/Handle';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { exactPercent, inFull, percent, sig } from '../../ui/format';
import { BeliefChart, credibleShade } from '../belief/BeliefChart';
import { EstimateKey } from '../belief/Estimates';
import type { Props } from './model';
import { wordsOf } from './wording';

function shadeOf({ values, model }: Props): Shade & { text: string } {
  if (values.shade === 'interval') return credibleShade(model.interval, values.level);
  if (values.shade === 'threshold') {
    const { below, above } = model.threshold;
    return {
      ranges: [[0, values.threshold]],
      text: `${percent(below, above)} below ${inFull(values.threshold)}`,
    };
  }
  const [ranges, level] = [model.highestDensity, exactPercent(values.level)];
  return ranges.length > 0
    ? { ranges, text: `${level} highest density`, brief: level }
    : { ranges, text: 'Flat: no region is denser than another' };
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, mistake, set, field, readout } = props;
  const { prior, likelihood, posterior } = model;
  const { own, heads } = wordsOf(values);
  const shade = shadeOf(props);
  const isFlat = prior.a === 1 && prior.b === 1;
  return (
    <Figure
      title="Prior × likelihood ∝ posterior"
      tools={<Switch {...field('shade')} />}
      hint={<EstimateKey readout={readout} />}
      description={`The prior ${prior.name} becomes the posterior ${posterior.name}, with mean ${readout('mean').text} and standard deviation ${sig(posterior.sd)}. Shaded: ${shade.text}.`}
    >
      <BeliefChart
        quantity={`${own ? 'Share' : 'Bias'} μ: the probability of ${heads}`}
        prior={prior}
        likelihood={likelihood && { ...likelihood, name: isFlat ? '(the same curve)' : undefined }}
        posterior={posterior}
        shade={shade}
        traces={model.traces}
        pinned={pinned && { distribution: pinned.model.posterior.distribution, label: pinned.label }}
        mistake={mistake && ['next-heads', 'map'].includes(mistake.readout) ? mistake : null}
        contrasts={
          mistake?.readout === 'posterior-alpha' && mistake.value > 0
            ? [{ distribution: beta(mistake.value, posterior.b), tone: 'mistake', label: mistake.label }]
            : []
        }
        marksEstimates
      >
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
      </BeliefChart>
    </Figure>
  );
}
