import type { Values } from '../inputs';
import type { Estimator } from './estimator';
import { correctedCovariance } from './correctedCovariance';
import { correctedVariance } from './correctedVariance';
import { mapProportion } from './mapProportion';
import { mlCovariance } from './mlCovariance';
import { mlProportion } from './mlProportion';
import { mlVariance } from './mlVariance';
import { posteriorMean } from './posteriorMean';
import { sampleMean } from './sampleMean';

/** One for each entry of the menu. Those of one target are compared in this order. */
export const ESTIMATORS: Record<Values['estimator'], Estimator> = {
  mean: sampleMean,
  'variance-unbiased': correctedVariance,
  variance: mlVariance,
  'covariance-unbiased': correctedCovariance,
  covariance: mlCovariance,
  proportion: mlProportion,
  'proportion-map': mapProportion,
  'proportion-bayes': posteriorMean,
};
