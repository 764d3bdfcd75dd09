// What no preset has: names that would be code if they were not quoted, little or no data,
// and data that is read from a file.

const NAMES = ['a"\\ #\'`%s{0}', 'é😀\\n");stop()#\n$x\\'].map(encodeURIComponent);
const [NAME, BOTH] = [NAMES[0], NAMES.join()];

const many = (valueAt) => Array.from({ length: 1001 }, (_, row) => valueAt(row)).join();
const MANY = many((row) => (1 + 6 * (row % 2) + Math.sin(row)).toFixed(3));
const ONE_COLUMN = `x=${MANY}&columns=${NAME}`;
const TWO_COLUMNS = `x1=${MANY}&x2=${many((row) => (3 * (row % 2) + Math.cos(3 * row)).toFixed(3))}&columns=${BOTH}`;
const SIZES = ['x=', 'x=3', 'x=3,3', ONE_COLUMN];

/** Each panel's queries, by its id. */
export const AWKWARD = {
  test: ['results=', 'prevalence=0&specificity=1', 'prevalence=1&results=0,1'],
  'bayes-table': [
    `hypotheses=${BOTH}&outcomes=${BOTH}`,
    'seen=',
    'likelihood=1,0,1,0&seen=2',
    `seen=${Array(1000).fill(1).join()}`,
  ],
  distribution: [...SIZES.map((data) => `family=gaussian&${data}`), `family=gamma&${ONE_COLUMN}`],
  gaussian: SIZES,
  'exponential-family': ['gaussian', 'exponential']
    .flatMap((family) => SIZES.map((data) => `family=${family}&${data}`))
    .concat('family=poisson&x=', 'family=poisson&x=0,0', `family=poisson&x=${many((row) => row % 5)}`),
  estimators: ['n=2&runs=10', 'n=2&runs=1&view=coverage'],
  beta: [`heads-name=${NAME}&tails-name=${NAMES[1]}`, 'alpha=1&beta=1&heads=0&tails=0'],
  dirichlet: [`labels=${BOTH}&alpha=1,1&counts=0,0`],
  gamma: ['events=0&exposure=0', 'shape=0.5&events=0'],
  'gaussian-mean': SIZES,
  'mean-and-variance': SIZES,
  grid: ['gaussian', 'cauchy'].flatMap((family) => SIZES.map((data) => `likelihood=${family}&${data}`)),
  compare: [`names=${BOTH}`, 'heads=0,0&tails=0,0'],
  covariance: ['x1=&x2=', 'x1=1&x2=2', 'x1=1,2,3&x2=2,4,6', TWO_COLUMNS],
  mixture: [
    ...['x=', 'x=3', 'x=3,3', ONE_COLUMN, TWO_COLUMNS].map((data) => `mode=fit&k=2&${data}`),
    `mode=fit&start=mine&means=2,5&step=2&${ONE_COLUMN}`,
    `view=classes&x=1,2,4,7,8,10&classes=${BOTH}&class=1,1,1,2,2,2`,
    `view=classes&${TWO_COLUMNS}&classes=${BOTH}&class=${many((row) => 1 + (row % 2))}`,
  ],
};
