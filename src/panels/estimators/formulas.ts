import { short, sig } from '../../ui/format';
import { factor, raw, tex, type Tex } from '../../ui/formula/tex';
import type { Terms } from './estimators/estimator';
import { ESTIMATORS } from './estimators/list';
import type { Values } from './inputs';
import type { Model } from './model';
import { estimateText } from './wording';

// The chosen estimator's exact results, for the working and for the solutions of questions.

const SYMBOLS: Terms = {
  n: raw('{N}'),
  mu: raw('{\\mu}'),
  sigma: raw('{\\sigma}'),
  sigmaX: raw('\\sigma_x'),
  sigmaY: raw('\\sigma_y'),
  rho: raw('{\\rho}'),
  p: raw('{\\mu}'),
  alpha: raw('{\\alpha}'),
  beta: raw('{\\beta}'),
  kappa: raw('{\\kappa}'),
};

/** A formula in symbols, and then in this scenario's numbers. */
function filledIn(formula: (terms: Terms) => Tex, { setup }: Model, values: Values): Tex {
  const term = (value: number): Tex => factor(short(value, 12));
  const numbers: Terms = {
    n: term(values.n),
    mu: term(values.mu),
    sigma: term(values.sigma),
    sigmaX: term(values.sigma),
    sigmaY: term(values['sigma-y']),
    rho: term(values.rho),
    p: term(values.p),
    alpha: term(values.alpha),
    beta: term(values.beta),
    kappa: term(setup.population.kurtosis),
  };
  return tex`${formula(SYMBOLS)}=${formula(numbers)}`;
}

export function averageFormula(model: Model, values: Values): Tex {
  const formula = filledIn((terms) => ESTIMATORS[values.estimator].average(terms), model, values);
  return tex`\mathbb E[\hat\theta]=${formula}=\posterior{${estimateText(model.exact.mean, model)}}`;
}

export function biasFormula(model: Model): Tex {
  const { exact, truth } = model;
  return tex`\mathrm{bias}=\mathbb E[\hat\theta]-\theta=\posterior{${estimateText(exact.mean, model)}}-${factor(estimateText(truth, model))}=\posterior{${sig(exact.bias)}}`;
}

export function dependsOnKurtosis({ setup }: Model, { estimator }: Values): boolean {
  return !setup.population.isGaussian && ESTIMATORS[estimator].kurtosisTerm !== null;
}

export function varianceFormula(model: Model, values: Values): Tex {
  const estimator = ESTIMATORS[values.estimator];
  const formula = (terms: Terms): Tex =>
    dependsOnKurtosis(model, values)
      ? tex`${estimator.variance(terms)}+${estimator.kurtosisTerm!(terms)}`
      : estimator.variance(terms);
  return tex`\mathrm{var}[\hat\theta]=${filledIn(formula, model, values)}=\posterior{${sig(model.exact.variance)}}`;
}

export function errorFormula({ exact }: Model): Tex {
  return tex`\mathbb E[(\hat\theta-\theta)^2]=\mathrm{bias}^2+\mathrm{var}[\hat\theta]=(${sig(exact.bias)})^2+${sig(exact.variance)}=\posterior{${sig(exact.mse)}}`;
}

export function missesFormula({ intervals }: Model, { runs, level }: Values): Tex {
  return tex`\text{misses}\approx R\,(1-\text{level})=${runs}\,(1-${short(level, 12)})=\posterior{${intervals.promisedMisses}}`;
}
