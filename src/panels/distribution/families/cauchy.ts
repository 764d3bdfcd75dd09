import { cauchy } from '../../../math/distributions/cauchy';
import { fitCauchy } from '../../../math/distributions/fit/locationScale';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { ANY_NUMBER, builtIntoR, family, LOCATION, SCALE } from '../family';

export const cauchyFamily = family({
  group: 'Any number',
  story: 'Where a beam at a random angle meets a wall. Its tails are too heavy for a mean.',
  parameters: { location: LOCATION, scale: SCALE },
  distribution: ({ location, scale }) => cauchy(location, scale),
  formulas: ({ location, scale, x }) => ({
    density: tex`\frac{${scale}}{\pi\left(${scale}^2+(${x}-${location})^2\right)}`,
    mean: tex`\textstyle\int x\,p(x)\,dx`,
    variance: tex`\textstyle\int (x-\mathrm{E}[X])^2p(x)\,dx`,
    cumulative: tex`\frac12+\frac1\pi\arctan\frac{${x}-${location}}{${scale}}`,
  }),
  otherForm: ({ scale }) =>
    `Physics calls it the Lorentzian, and gives its full width at half height, 2s = ${short(2 * scale)}.`,
  heavyTail: 'Neither integral converges.',
  relatives:
    'It is Student’s t with one degree of freedom, and the ratio of two independent Gaussians about 0.',
  limits: () => [],
  dataSupport: () => ANY_NUMBER,
  fit: (data) =>
    fitCauchy(data) ?? 'The likelihood has no single peak, as happens when half of the data is at one value.',
  fitMethod: 'There is no formula, so Newton’s method climbs to the peak.',
  scipy: 'stats.cauchy(location, scale)',
  r: builtIntoR('cauchy', 'location, scale'),
});
