import { withoutNoise } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { beside, tex } from '../../ui/formula/tex';
import type { Values } from './inputs';
import type { Model } from './model';
import { amount, tuple } from './wording';

const NATURAL_FORM: StepData = {
  title: 'The natural form',
  text: 'The natural parameters η meet the data only through the statistic T. The base h has no η in it, and the log normalizer A makes the total probability 1.',
  math: tex`p(x\mid\eta)=h(x)\exp\{\posterior\eta^\top\data{T(x)}-A(\eta)\}`,
};

function slopeSteps({ parameters, distribution, family }: Model): StepData[] {
  const i = parameters[0]!.names.symbol === 'η' ? tex`` : tex`_i`;
  const [total, dx] = distribution.isDiscrete ? [tex`\sum_x`, tex``] : [tex`\int`, tex`\,dx`];
  const [slope, curvature] = [
    tex`\frac{\partial A}{\partial\eta${i}}`,
    tex`\frac{\partial^2A}{\partial\eta${i}^2}`,
  ];
  const kernel = tex`h(x)\,e^{\eta^\top T(x)}`;
  return [
    {
      title: 'Why the slope of A is the mean of T',
      text: 'The total probability is 1 for every η, which fixes A. Differentiate both sides: T comes down from the exponent. Dividing by exp A turns the rest back into p, and a T weighted by p is its mean, E[T]. A second derivative gives the variance.',
      math: [
        tex`${total} p(x\mid\eta)${dx}=1\;\Rightarrow\;e^{A(\eta)}=${total} ${kernel}${dx}`,
        tex`e^{A(\eta)}${slope}=${total} T${i}(x)\,${kernel}${dx}\;\Rightarrow\;${slope}=${total} T${i}(x)\,p(x\mid\eta)${dx}=\posterior{\mathbb E[T${i}]}`,
        tex`${curvature}=${total} T${i}(x)\Big(T${i}(x)-${slope}\Big)p(x\mid\eta)${dx}=\mathbb E[T${i}^2]-\mathbb E[T${i}]^2=\mathrm{Var}[T${i}]`,
      ],
    },
    {
      title: 'Differentiate this A',
      text: 'So the mean and variance of T need no sum or integral. A variance is never negative, so A never bends downward.',
      math: [
        tex`\mathbb E[T${i}]=${slope}=${family.formulas.mean}=\posterior{${tuple(parameters.map(({ mean }) => mean))}}`,
        tex`\mathrm{Var}[T${i}]=${curvature}=${family.formulas.variance}=${tuple(parameters.map(({ variance }) => variance))}`,
      ],
    },
  ];
}

function likelihoodSteps({ data, twinGap, averages, fittedEta }: Model): StepData[] {
  const matched = tex`\posterior{\mathbb E[T]}=\data{\frac1N\sum_n T(x^{(n)})}`;
  const gap = tex`\ell_{\text{twin}}(\eta)-\ell(\eta)=\sum_n\log h(x_{\text{twin}}^{(n)})-\sum_n\log h(x^{(n)})`;
  return [
    {
      title: 'Maximize the likelihood',
      text: `The log-likelihood ℓ peaks where the slope of A equals the data’s average T.${fittedEta ? '' : averages ? ' Here no finite η gives that slope.' : ' With no data, ℓ is flat.'}`,
      math: [
        tex`\ell(\eta)=\eta^\top\data{\sum_n T(x^{(n)})}-N A(\eta)+\sum_n\log h(x^{(n)})=${amount(data.logLikelihood)}`,
        beside(
          tex`\nabla\ell=0\;\Rightarrow\;${matched}${averages ? tex`=\data{${tuple(averages)}}` : tex``}`,
          fittedEta ? tex`\hat\eta=\data{${tuple(fittedEta)}}` : tex`\text{which fixes no }\hat\eta`,
        ),
      ],
    },
    {
      title: 'The sum of T is sufficient',
      text: 'A twin is other data with the same N and the same sum of T. Only the last term of ℓ can differ, and it has no η in it. So nothing else about the data says anything about η.',
      math: twinGap !== null ? tex`${gap}=${amount(withoutNoise(twinGap, Math.abs(data.logBase)))}` : gap,
    },
  ];
}

export function steps(model: Model, values: Values): StepData[] {
  const { family } = model;
  return [
    NATURAL_FORM,
    ...family.formSteps(model, values),
    ...slopeSteps(model),
    ...likelihoodSteps(model),
    ...family.closingSteps(model, values),
  ];
}
