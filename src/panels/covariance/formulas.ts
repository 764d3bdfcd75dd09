// Formulas in a scenario's numbers, which the working and the questions' solutions share.

import type { Pair } from '../../math/gaussian/bivariate';
import type { Matrix } from '../../math/gaussian/eigen';
import { resolved, short, sig } from '../../ui/format';
import { factor, matrix, raw, tex, type Tex } from '../../ui/formula/tex';
import type { Model } from './model';

export function numbers(rows: Matrix): Tex {
  return matrix(rows.map((row) => row.map((entry) => short(entry, 3))));
}

/** The rows and columns of the plotted pair. */
export function pairBlock(whole: Matrix, pair: Pair): Tex {
  return numbers(pair.map((i) => pair.map((j) => whole[i]![j]!)));
}

/** A plotted column's number, as a subscript. */
export function subscriptOf({ pair }: Model, axis: 0 | 1): Tex {
  return raw(String(pair[axis] + 1));
}

export function correlationFormula(model: Model): Tex {
  const { covariance, correlation } = model.plane;
  const [i, j] = [subscriptOf(model, 0), subscriptOf(model, 1)];
  return tex`\rho=\frac{\Sigma_{${i}${j}}}{\sqrt{\Sigma_{${i}${i}}\Sigma_{${j}${j}}}}=\frac{${covariance.xy}}{\sqrt{${covariance.xx}\cdot${covariance.yy}}}=\posterior{${sig(correlation)}}`;
}

export function marginalSdFormula(model: Model, axis: 0 | 1): Tex {
  const [i, sd] = [subscriptOf(model, axis), model.plane.sds[axis]];
  return tex`\sigma_${i}=\sqrt{\Sigma_{${i}${i}}}=\sqrt{${sd ** 2}}=\prior{${sig(sd)}}`;
}

/** The mean and the variance of the variable `unknown`, given the probe's other value. */
export function conditionalFormulas(model: Model, unknown: 0 | 1): { mean: Tex; variance: Tex } {
  const known = unknown === 0 ? 1 : 0;
  const { plane, probe } = model;
  const [u, k] = [subscriptOf(model, unknown), subscriptOf(model, known)];
  const mean = tex`\mu_{${u}\mid${k}}=\mu_${u}+\frac{\Sigma_{${u}${k}}}{\Sigma_{${k}${k}}}(x_${k}-\mu_${k})`;
  const variance = tex`\sigma^2_{${u}\mid${k}}=\Sigma_{${u}${u}}-\frac{\Sigma_{${u}${k}}^2}{\Sigma_{${k}${k}}}`;
  const conditional = model.conditionals[unknown];
  if (!conditional) return { mean, variance };
  const [sd, knownVariance, { xy }] = [plane.sds[unknown], plane.sds[known] ** 2, plane.covariance];
  return {
    mean: tex`${mean}=${resolved(plane.mean[unknown], sd)}+\frac{${xy}}{${knownVariance}}\cdot${factor(probe.offset[known])}=\posterior{${resolved(conditional.mean, conditional.sd || sd)}}`,
    variance: tex`${variance}=${sd ** 2}-\frac{${factor(xy)}^2}{${knownVariance}}=\posterior{${sig(conditional.variance)}}`,
  };
}
