import { pick, wholeBetween } from '../../math/random/random';
import { plural, short } from '../../ui/format';
import type { Question, Slip } from '../question';
import type { Values } from './inputs';
import { exactSummary, type Model, type Summary } from './model';
import { KINDS } from './setup';

function setting(values: Values): string {
  const { estimator, n } = values;
  const { target, name } = KINDS[estimator];
  const given = (key: 'mu' | 'sigma' | 'sigma-y' | 'rho' | 'p' | 'alpha' | 'beta'): string =>
    short(values[key], 12);
  if (target === 'proportion') {
    const prior =
      estimator === 'proportion' ? '' : ` under a Beta(${given('alpha')}, ${given('beta')}) prior`;
    return `A coin lands heads with chance ${given('p')}. You take ${plural(n, 'flip')} and compute the ${name}${prior}.`;
  }
  const gaussian =
    target === 'covariance'
      ? `standard deviations ${given('sigma')} and ${given('sigma-y')} and correlation ${given('rho')}`
      : `mean ${given('mu')} and standard deviation ${given('sigma')}`;
  return `You draw ${plural(n, 'point')} from a Gaussian with ${gaussian}, and compute the ${name}.`;
}

/** A slip that amounts to the right sum for other inputs. `instead` gives those, or null where it cannot happen. */
function slip(
  quantity: keyof Summary,
  words: Omit<Slip<Values, Model>, 'value'>,
  instead: (values: Values) => Partial<Values> | null,
): Slip<Values, Model> {
  return {
    ...words,
    value: (_, values) => {
      const patch = instead(values);
      return patch && exactSummary({ ...values, ...patch })[quantity];
    },
  };
}

function sigmaForVariance(quantity: keyof Summary): Slip<Values, Model> {
  const explanation = 'You used σ where the variance σ² belongs. Square the standard deviation first.';
  return slip(
    quantity,
    { id: 'sigma-for-variance', label: 'σ for σ²', explanation },
    ({ estimator, sigma }) =>
      ['mean', 'variance'].includes(KINDS[estimator].target) ? { sigma: Math.sqrt(sigma) } : null,
  );
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'exact-mean',
    title: 'The estimate’s average',
    prompt: (values) => `${setting(values)} What does it come to on average, over very many such samples?`,
    answer: (model) => model.exact.mean,
    scale: (model) => model.exact.sd / 2,
    problem: (random) => ({ n: wholeBetween(random, 2, 6), sigma: wholeBetween(random, 2, 6) }),
    slips: [
      slip(
        'mean',
        {
          id: 'n-minus-one-for-n',
          label: 'N − 1 for N',
          explanation:
            'Only dividing by N − 1 hits the truth. ML divides by N, so its average is (N\u00a0−\u00a01)/N of the truth.',
        },
        ({ estimator }) =>
          estimator === 'variance' || estimator === 'covariance'
            ? { estimator: `${estimator}-unbiased` }
            : null,
      ),
      sigmaForVariance('mean'),
    ],
  },
  {
    readout: 'exact-mse',
    title: 'The mean squared error',
    prompt: (values) =>
      `${setting(values)} What is its mean squared error, the average of (estimate − truth)²?`,
    answer: (model) => model.exact.mse,
    problem: (random) => ({
      estimator: 'mean',
      n: pick(random, [3, 4, 5, 6, 8]),
      mu: wholeBetween(random, 0, 3),
      sigma: wholeBetween(random, 2, 10),
    }),
    slips: [
      sigmaForVariance('mse'),
      slip(
        'mse',
        {
          id: 'n-minus-one-for-n',
          label: 'N − 1 for N',
          explanation:
            'You divided by N − 1, which belongs to estimating σ². The mean of N points has variance σ²/N.',
        },
        ({ estimator, n }) => (estimator === 'mean' && n > 1 ? { n: n - 1 } : null),
      ),
      slip(
        'mse',
        {
          id: 'n-forgotten',
          label: 'N forgotten',
          explanation: 'That is the variance of one point. Averaging N of them divides it by N.',
        },
        ({ estimator }) => (estimator === 'mean' ? { n: 1 } : null),
      ),
    ],
  },
  {
    readout: 'exact-bias',
    title: 'The bias',
    prompt: (values) =>
      `${setting(values)} What is its bias: its average over very many samples, minus the truth?`,
    answer: (model) => model.exact.bias,
    problem: (random) => ({
      estimator: 'proportion-bayes',
      n: pick(random, [5, 10]),
      p: pick(random, [0.2, 0.4, 0.6, 0.8]),
      alpha: wholeBetween(random, 2, 5),
      beta: wholeBetween(random, 2, 5),
    }),
    slips: [
      slip(
        'bias',
        {
          id: 'prior-forgotten',
          label: 'Prior forgotten',
          explanation:
            'Only m/N has no bias. The prior adds imagined flips, which pull the estimate toward it.',
        },
        ({ estimator }) => (estimator.startsWith('proportion-') ? { estimator: 'proportion' } : null),
      ),
      slip(
        'bias',
        {
          id: 'mode-for-mean',
          label: 'The mode',
          explanation:
            'That is the bias of the posterior’s mode. Its mean is (m + α)/(N + α + β), with nothing taken off.',
        },
        ({ estimator }) => (estimator === 'proportion-bayes' ? { estimator: 'proportion-map' } : null),
      ),
    ],
  },
];
