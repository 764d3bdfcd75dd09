import { inFull, sig } from '../../ui/format';
import { factor, raw, tex, type Tex } from '../../ui/formula/tex';
import type { Terms } from './estimators/estimator';
import { ESTIMATORS } from './estimators/list';
import type { Values } from './inputs';
import type { Model } from './model';
import { estimateText } from './wording';

// The chosen estimator's exact results, for the working and for the solutions of questions.

/** A formula in symbols, and then in this scenario's numbers. */
function filledIn(formula: (terms: Terms) => Tex, { setup }: Model, values: Values): [Tex, Tex] {
  const written = (term: (symbol: string, value: number) => Tex): Tex =>
    formula({
      n: term('{N}', values.n),
      mu: term('{\\mu}', values.mu),
      sigma: term('{\\sigma}', values.sigma),
      sigmaX: term('\\sigma_x', values.sigma),
      sigmaY: term('\\sigma_y', values['sigma-y']),
      rho: term('{\\rho}', values.rho),
      p: term('{\\mu}', values.p),
      alpha: term('{\\alpha}', values.alpha),
      beta: term('{\\beta}', values.beta),
      kappa: term('{\\kappa}', setup.population.kurtosis),
    });
  return [written(raw), written((_, value) => factor(inFull(value)))];
}

export function averageFormula(model: Model, values: Values): Tex {
  const [symbols, numbers] = filledIn(ESTIMATORS[values.estimator].average, model, values);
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
  const { variance, kurtosisTerm } = ESTIMATORS[values.estimator];
  const isLong = dependsOnKurtosis(model, values);
  const formula = isLong ? (terms: Terms) => tex`${variance(terms)}+${kurtosisTerm!(terms)}` : variance;
  const [symbols, numbers] = filledIn(formula, model, values);
  const inSymbols = tex`\mathrm{var}[\hat\theta]=${symbols}`;
  const inNumbers = tex`=${numbers}=\posterior{${sig(model.exact.variance)}}`;
  return isLong ? [inSymbols, inNumbers] : [tex`${inSymbols}${inNumbers}`];
}

export function errorFormula({ exact }: Model): Tex {
  return tex`\mathbb E[(\hat\theta-\theta)^2]=\mathrm{bias}^2+\mathrm{var}[\hat\theta]=(${sig(exact.bias)})^2+${sig(exact.variance)}=\posterior{${sig(exact.mse)}}`;
}

export function missesFormula({ intervals }: Model, { runs, level }: Values): Tex {
  return tex`\text{misses}\approx R\,(1-\text{level})=${runs}\,(1-${inFull(level)})=\posterior{${intervals.promisedMisses}}`;
}
