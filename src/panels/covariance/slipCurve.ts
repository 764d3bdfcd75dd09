import { covarianceFrom } from '../../math/gaussian/bivariate';
import type { Point } from '../../ui/chart/axis';
import type { Curve } from '../../ui/chart/curve';
import type { Mistake } from '../question';
import type { Model } from './model';
import { circle, ellipse } from './shapes';

/** The ellipse that would make a wrong answer right. Null where the plotted pair has none. */
function outline(model: Model, { id, readout, value }: Mistake): Point[] | null {
  const { plane, probe, radiusSquared, fit, pair, names, conditionals } = model;
  const { mean, covariance, sds, correlation } = plane;
  const { xx, xy, yy } = covariance;
  const withCorrelation = (rho: number): Point[] | null =>
    Math.abs(rho) <= 1 ? ellipse(mean, covarianceFrom(...sds, rho), radiusSquared) : null;
  switch (readout) {
    case 'mahalanobis-squared':
      if (id.startsWith('euclidean')) return circle(mean, probe.euclideanSquared);
      return ellipse(mean, id === 'correlation-ignored' ? { xx, xy: 0, yy } : covariance, value);
    case 'cov-1-2':
      if (Math.max(...pair) > 1) return null;
      return id === 'n-minus-one'
        ? ellipse(mean, covariance, (radiusSquared * fit!.n) / (fit!.n - 1))
        : withCorrelation(value / sds[0] / sds[1]);
    case 'correlation':
      return withCorrelation(value);
    case 'marginal-sd-1':
      return ellipse(mean, covarianceFrom(value, sds[1], correlation), radiusSquared);
    case 'conditional-variance-2':
      return [-1, 1].map((side) => [
        probe.at[0],
        conditionals[1]!.mean + side * Math.sqrt(Math.max(0, value)),
      ]);
    default: {
      if (names.length > 2) return null;
      // Σ + δ·u₁u₁ᵀ has the same axes, with δ added to λ₁.
      const [[cos, sin], change] = [plane.directions[0], value - plane.variances[0]];
      const wrong = { xx: xx + change * cos * cos, xy: xy + change * cos * sin, yy: yy + change * sin * sin };
      return ellipse(mean, wrong, radiusSquared);
    }
  }
}

export function slipCurve(model: Model, mistake: Mistake): Curve | null {
  const stroke = { tone: 'mistake', line: 'dashed', label: mistake.label } as const;
  if (mistake.readout === 'conditional-mean-2') return { atY: mistake.value, ...stroke };
  const points = outline(model, mistake);
  return points && { points, ...stroke };
}
