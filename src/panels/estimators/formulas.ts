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
function filledIn(formula: (terms: Terms) => Tex, { setup }: Model, values: Values): [Tex, Tex] {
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
  return [formula(SYMBOLS), formula(numbers)];
}

export function averageFormula(model: Model, values: Values): Tex {
  const [symbols, numbers] = filledIn((terms) => ESTIMATORS[values.estimator].average(terms), model, values);
  return tex`\mathbb E[\hat\theta]=${symbols}=${numbers}=\posterior{${estimateText(model.exact.mean, model)}}`;
}

export function biasFormula(model: Model): Tex {
  const { exact, truth } = model;
  return tex`\mathrm{bias}=\mathbb E[\hat\theta]-\theta=\posterior{${estimateText(exact.mean, model)}}-${factor(estimateText(truth, model))}=\posterior{${sig(exact.bias)}}`;
}

export function dependsOnKurtosis({ setup }: Model, { estimator }: Values): boolean {
  return !setup.population.isGaussian && ESTIMATORS[estimator].kurtosisTerm !== null;
}

/** With a term for the kurtosis, it is long enough to take two lines. */
export function varianceFormulas(model: Model, values: Values): Tex[] {
  const estimator = ESTIMATORS[values.estimator];
  const isLong = dependsOnKurtosis(model, values);
  const [symbols, numbers] = filledIn(
    (terms) =>
      isLong
        ? tex`${estimator.variance(terms)}+${estimator.kurtosisTerm!(terms)}`
        : estimator.variance(terms),
    model,
    values,
  );
  const inSymbols = tex`\mathrm{var}[\hat\theta]=${symbols}`;
  const inNumbers = tex`=${numbers}=\posterior{${sig(model.exact.variance)}}`;
  return isLong ? [inSymbols, inNumbers] : [tex`${inSymbols}${inNumbers}`];
}

export function errorFormula({ exact }: Model): Tex {
  return tex`\mathbb E[(\hat\theta-\theta)^2]=\mathrm{bias}^2+\mathrm{var}[\hat\theta]=(${sig(exact.bias)})^2+${sig(exact.variance)}=\posterior{${sig(exact.mse)}}`;
}

export function missesFormula({ intervals }: Model, { runs, level }: Values): Tex {
  return tex`\text{misses}\approx R\,(1-\text{level})=${runs}\,(1-${short(level, 12)})=\posterior{${intervals.promisedMisses}}`;
}
