import { asLog, exactPercent, resolved, sig, whole as wholeNumber } from '../../ui/format';
import { listed, type ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Model } from './model';
import { singularCause } from './wording';

const fourDigits = (value: number): string => sig(value, 4);

/** Over all columns. `Details` places them in its tables. */
function ofAllColumns({ whole: { mean, covariance, eigen }, names }: Model): ReadoutData[] {
  return names.flatMap((name, i) => {
    const scale = Math.sqrt(covariance[i]![i]!);
    return [
      {
        name: `mean-${i + 1}`,
        label: `Mean of ${name}`,
        value: mean[i]!,
        scale,
        format: (value) => resolved(value, scale, 4),
      },
      {
        name: `eigenvalue-${i + 1}`,
        label: `Eigenvalue ${i + 1}`,
        value: eigen.values[i]!,
        format: fourDigits,
      },
      ...names.map((other, j) => ({
        name: `cov-${i + 1}-${j + 1}`,
        label: `Covariance of ${name} and ${other}`,
        value: covariance[i]![j]!,
        format: fourDigits,
      })),
    ];
  });
}

function ofFit(model: Model): ReadoutData[] {
  const { fit, isFitted } = model;
  if (!isFitted || !fit) return [];
  const cause = singularCause(model);
  return [
    { name: 'n', label: 'Points', value: fit.n, format: wholeNumber },
    {
      name: 'log-likelihood',
      label: `Log-likelihood at the maximum${cause ? `, unbounded as ${cause}` : ''}`,
      value: fit.logLikelihood,
      format: asLog,
    },
  ];
}

/** One plotted variable, on its own and given the other. */
function ofAxis({ plane, conditionals, pairNames }: Model, axis: 0 | 1): ReadoutData[] {
  const [name, other, conditional] = [pairNames[axis], pairNames[1 - axis], conditionals[axis]];
  const [given, why] = [`of ${name}, given the probe’s ${other}`, 'the known column never changes'];
  return [
    {
      name: `marginal-sd-${axis + 1}`,
      label: `Standard deviation of ${name} on its own`,
      value: plane.sds[axis],
    },
    {
      name: `conditional-mean-${axis + 1}`,
      label: `Mean ${given}`,
      value: conditional && conditional.mean,
      scale: conditional?.sd || plane.sds[axis],
      why,
    },
    {
      name: `conditional-variance-${axis + 1}`,
      label: `Variance ${given}`,
      value: conditional && conditional.variance,
      why,
    },
  ];
}

function ofPair({ plane, probe, radiusSquared }: Model, { level }: Values): ReadoutData[] {
  return [
    {
      name: 'mahalanobis-squared',
      label: 'Squared Mahalanobis distance Δ² of the probe',
      value: probe.mahalanobis && probe.mahalanobis.squared,
      why: 'the fit is singular',
    },
    { name: 'euclidean', label: 'Euclidean distance of the probe, not squared', value: probe.euclidean },
    { name: 'radius-squared', label: `Δ² of the ${exactPercent(level)} ellipse`, value: radiusSquared },
    {
      name: 'correlation',
      label: 'Correlation of the plotted pair',
      value: Math.min(...plane.sds) > 0 ? plane.correlation : null,
      why: 'a column never changes',
    },
    {
      name: 'angle',
      label: 'Angle of the long axis, on equal scales',
      value: plane.angle,
      format: (value) => `${fourDigits(value)}°`,
      why: 'no axis is the longest',
    },
  ];
}

export function readouts(model: Model, values: Values): ReadoutData[] {
  const further = [...ofFit(model), ...ofPair(model, values), ...ofAxis(model, 0), ...ofAxis(model, 1)];
  return [...listed(further), ...ofAllColumns(model)];
}
