import { short } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { beside, join, tex, type Tex } from '../../ui/formula/tex';
import type { Values } from './inputs';
import type { Model } from './model';
import { decimal, entry } from './wording';

function likelihood({ outcomes }: Model, y: number, h: number): Tex {
  return tex`\data{${decimal(outcomes[y]!.likelihood[h]!, outcomes[1 - y]!.likelihood[h])}}`;
}

function cell({ outcomes }: Model, y: number, h: number): string {
  return decimal(outcomes[y]!.joint[h]!, outcomes[y]!.joint[1 - h]! + outcomes[1 - y]!.marginal);
}

function total({ outcomes }: Model, y: number): string {
  return decimal(outcomes[y]!.marginal, outcomes[1 - y]!.marginal);
}

export function multiplied(model: Model, y: number): Tex {
  const prior = (h: number): string => decimal(model.prior[h]!, model.prior[1 - h]);
  return beside(
    ...[1, 0].map(
      (h) =>
        tex`p(Y{=}${y},H{=}${h})=${likelihood(model, y, h)}\cdot\prior{${prior(h)}}=${cell(model, y, h)}`,
    ),
  );
}

export function marginalized(model: Model, y: number): Tex {
  return tex`p(Y{=}${y})=\textstyle\sum_h p(Y{=}${y},H{=}h)=${cell(model, y, 0)}+${cell(model, y, 1)}=${total(model, y)}`;
}

export function conditioned(model: Model, y: number): Tex {
  return tex`\posterior{p(H{=}1\mid Y{=}${y})}=\frac{p(Y{=}${y},H{=}1)}{p(Y{=}${y})}=\frac{${cell(model, y, 1)}}{${total(model, y)}}=\posterior{${entry(model.outcomes[y]!.posterior, 1)}}`;
}

/** Bayes' rule once for each result, up to the first that cannot happen. */
export function retested(model: Model): Tex[] {
  return model.updates
    .filter(({ prior }) => prior)
    .map(({ y, prior, posterior }, index) => {
      const term = (h: number): Tex => tex`${likelihood(model, y, h)}\cdot\prior{${entry(prior, h)}}`;
      return tex`\text{Test }${index + 1}{:}\quad\allowbreak\frac{${term(1)}}{${term(1)}+${term(0)}}=\posterior{${entry(posterior, 1)}}`;
    });
}

export function steps(model: Model, { results }: Values): StepData[] {
  const { outcomes, odds, yours, terms } = model;
  const yourRowFirst = results[0] === 0 ? [0, 1] : [1, 0];
  const ratioOf = (y: number): Tex => tex`\data{${short(outcomes[y]!.likelihoodRatio)}}`;
  const ratioName = (y: number): Tex => (y === 1 ? tex`\data{\mathrm{LR}_+}` : tex`\data{\mathrm{LR}_-}`);
  const product = (first: Tex, factor: (y: number) => Tex): Tex =>
    join([first, ...results.map(factor)], '\\cdot');
  const factors = results.length > 0 ? tex`${product(tex`\prior{${short(odds.prior)}}`, ratioOf)}=` : tex``;
  const fromOdds = odds.posterior === Infinity ? tex`` : tex`\frac{\text{odds}}{1+\text{odds}}=`;

  return [
    {
      title: 'Multiply',
      text: `H is 1 if you ${terms.are[1]}, Y is 1 if the ${terms.test} is positive, and the bar | reads “given”. Each cell of the table is the prior, the chance of H before the test, times the likelihood, the chance of Y given H. None is below 0, and the four sum to 1.`,
      math: [
        tex`p(Y{=}y,H{=}h)=\data{p(Y{=}y\mid H{=}h)}\,\prior{p(H{=}h)}`,
        ...yourRowFirst.map((y) => multiplied(model, y)),
      ],
    },
    {
      title: 'Marginalize',
      text: 'The table is the distribution, written as an array. Add along a row for the chance of that result. Adding down a column gives back the prior.',
      math: yourRowFirst.map((y) => marginalized(model, y)),
    },
    {
      title: 'Condition',
      text: `Keep one row and rescale it to sum to 1. That is Bayes’ rule, and its result is the posterior. When ${terms.condition} is rare, false alarms from the many ${terms.people[0]} can outnumber the true ones.`,
      math: yourRowFirst.map((y) => conditioned(model, y)),
    },
    {
      title: 'Weigh the evidence',
      text: `Sensitivity is the true positive rate, and specificity the true negative rate. A likelihood ratio (LR) says how many times as likely a result is if you ${terms.are[1]}.`,
      math: [
        tex`${ratioName(1)}=\frac{\text{sensitivity}}{1-\text{specificity}}=\frac{${likelihood(model, 1, 1)}}{${likelihood(model, 1, 0)}}=${ratioOf(1)}`,
        tex`${ratioName(0)}=\frac{1-\text{sensitivity}}{\text{specificity}}=\frac{${likelihood(model, 0, 1)}}{${likelihood(model, 0, 0)}}=${ratioOf(0)}`,
      ],
    },
    {
      title: 'The same rule, in odds',
      text: `The odds are the chance that you ${terms.are[1]} over the chance that you ${terms.are[0]}. Each result multiplies them by its likelihood ratio.`,
      math: [
        tex`\posterior{\text{odds}}=${product(tex`\prior{\frac{p(H{=}1)}{p(H{=}0)}}`, ratioName)}=${factors}\posterior{${short(odds.posterior)}}`,
        tex`\posterior{p(H{=}1\mid\text{results})}=${fromOdds}\posterior{${entry(yours.posterior, 1)}}`,
      ],
    },
    {
      title: 'Test again',
      text: 'Each posterior is the next prior (∝ reads “is proportional to”). This assumes that the results are independent once H is known. If whatever fooled one test also fools the next, a retest tells you less.',
      math: [
        tex`p(Y_1,Y_2\mid H)=\data{p(Y_1\mid H)}\,\data{p(Y_2\mid H)}`,
        tex`\posterior{p(H\mid Y_1,Y_2)}\propto\data{p(Y_2\mid H)}\,\prior{p(H\mid Y_1)}`,
        ...(results.length > 1 ? retested(model) : []),
      ],
    },
  ];
}
