import type { Family } from '../family';
import type { FamilyId } from '../inputs';
import { bernoulliFamily } from './bernoulli';
import { betaFamily } from './beta';
import { betaBinomialFamily } from './betaBinomial';
import { binomialFamily } from './binomial';
import { cauchyFamily } from './cauchy';
import { chiSquaredFamily } from './chiSquared';
import { discreteUniformFamily } from './discreteUniform';
import { exponentialFamily } from './exponential';
import { fisherFFamily } from './fisherF';
import { gammaFamily } from './gamma';
import { gaussianFamily } from './gaussian';
import { geometricFamily } from './geometric';
import { halfNormalFamily } from './halfNormal';
import { hypergeometricFamily } from './hypergeometric';
import { inverseGammaFamily } from './inverseGamma';
import { laplaceFamily } from './laplace';
import { logNormalFamily } from './logNormal';
import { logisticFamily } from './logistic';
import { negativeBinomialFamily } from './negativeBinomial';
import { paretoFamily } from './pareto';
import { poissonFamily } from './poisson';
import { studentTFamily } from './studentT';
import { uniformFamily } from './uniform';
import { weibullFamily } from './weibull';

/** In the order of the picker. */
export const FAMILIES: Readonly<Record<FamilyId, Family>> = {
  bernoulli: bernoulliFamily,
  binomial: binomialFamily,
  geometric: geometricFamily,
  'negative-binomial': negativeBinomialFamily,
  poisson: poissonFamily,
  hypergeometric: hypergeometricFamily,
  'beta-binomial': betaBinomialFamily,
  'discrete-uniform': discreteUniformFamily,
  gaussian: gaussianFamily,
  'student-t': studentTFamily,
  cauchy: cauchyFamily,
  laplace: laplaceFamily,
  logistic: logisticFamily,
  uniform: uniformFamily,
  beta: betaFamily,
  exponential: exponentialFamily,
  gamma: gammaFamily,
  'chi-squared': chiSquaredFamily,
  f: fisherFFamily,
  'log-normal': logNormalFamily,
  'half-normal': halfNormalFamily,
  'inverse-gamma': inverseGammaFamily,
  weibull: weibullFamily,
  pareto: paretoFamily,
};

export const FAMILY_IDS = Object.keys(FAMILIES) as FamilyId[];
