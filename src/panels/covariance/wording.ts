import { shortened } from '../../ui/chart/names';
import { plural, resolved } from '../../ui/format';
import { coordinates } from '../../ui/wording';
import type { Model } from './model';

/** Why the fit over all columns is singular, as a clause. Null if it is not. */
export function singularCause({ isFitted, fit, names }: Model): string | null {
  const column = isFitted ? fit?.dependent[0] : undefined;
  if (!fit || column === undefined) return null;
  if (fit.n <= names.length)
    return `${names.length} columns need at least ${plural(names.length + 1, 'point')}`;
  if (fit.covariance[column]![column] === 0) return `${names[column]} never changes`;
  return `${names[column]} is a linear function of ${column === 1 ? names[0] : 'the columns before it'}`;
}

/** A plotted column's name, cut to fit a sentence or a label. */
export function briefName({ pairNames }: Model, axis: 0 | 1): string {
  return shortened(pairNames[axis], 24);
}

/** What the slice takes from the probe: "x₁ = 2.50". */
export function knownValue(model: Model): string {
  const { known, probe, plane } = model;
  return `${briefName(model, known)} = ${resolved(probe.at[known], plane.sds[known])}`;
}

export function matrixText({ whole }: Model): string {
  return `a covariance matrix Σ with rows ${whole.covariance.map(coordinates).join(' and ')}`;
}

/** The sentence that opens a question about the plotted pair. */
export function pairSetting(model: Model): string {
  const [across, up] = model.pairNames;
  return model.isFitted
    ? `Fit a Gaussian to ${across} and ${up} by maximum likelihood.`
    : `A Gaussian of ${across} and ${up} has its center at ${coordinates(model.plane.mean)} and ${matrixText(model)}.`;
}
