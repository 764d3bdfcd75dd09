import { gammaFromInterval } from '../../math/bayes/priorFromInterval';
import { gamma } from '../../math/distributions/gamma';
import { roundTo } from '../../math/simplest';
import { fittedShape, type ConjugateFamily } from './conjugate';

/** For a rate, which events in an exposure teach. */
export const GAMMA_PRIOR: ConjugateFamily = {
  name: 'Gamma',
  parameterNames: ['Shape', 'Rate parameter'],
  distribution: gamma,
  size: ([, exposure]) => exposure,
  likelihood: ([events, exposure]) => gamma(events + 1, exposure),
  fromInterval(interval, level) {
    const { shape, rate } = gammaFromInterval(interval, level);
    return [fittedShape(shape), roundTo(rate, 10)];
  },
};
