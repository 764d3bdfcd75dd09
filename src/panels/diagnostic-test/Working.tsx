import type { ReactNode } from 'react';
import { short } from '../../ui/format';
import { Step } from '../../ui/formula/Step';
import { beside, join, tex, type Tex } from '../../ui/formula/tex';
import type { Props } from './model';
import { decimal, entry } from './wording';

export function Working({ values: { results }, model }: Props): ReactNode {
  const { prior, outcomes, updates, odds, yours } = model;
  const y = results[0] ?? 1;
  const yourRowFirst = [y, 1 - y];
  const priorOf = (h: number): Tex => tex`\prior{${decimal(prior[h]!, prior[1 - h])}}`;
  const likelihoodOf = (row: number, h: number): Tex =>
    tex`\data{${decimal(outcomes[row]!.likelihood[h]!, outcomes[1 - row]!.likelihood[h])}}`;
  const cell = (row: number, h: number): string =>
    decimal(outcomes[row]!.joint[h]!, outcomes[row]!.joint[1 - h]! + outcomes[1 - row]!.marginal);
  const total = (row: number): string => decimal(outcomes[row]!.marginal, outcomes[1 - row]!.marginal);
  const ratioOf = (row: number): Tex => tex`\data{${short(outcomes[row]!.likelihoodRatio)}}`;
  const withResult = (row: number): Tex => (row === 1 ? tex`\mathrm{LR}_+` : tex`\mathrm{LR}_-`);

  return (
    <>
      <Step
        title="Multiply"
        math={[
          tex`p(Y{=}y,H{=}h)=\data{p(Y{=}y\mid H{=}h)}\,\prior{p(H{=}h)}`,
          ...yourRowFirst.map((row) =>
            beside(
              ...[1, 0].map(
                (h) => tex`p(Y{=}${row},H{=}${h})=${likelihoodOf(row, h)}\cdot${priorOf(h)}=${cell(row, h)}`,
              ),
            ),
          ),
        ]}
      >
        H is 1 if you are infected, Y is 1 if the test is positive, and the bar | reads “given”. Each cell of
        the table is the prior, the chance of H before the test, times the likelihood, the chance of Y given
        H. None is negative, and the four sum to 1.
      </Step>
      <Step
        title="Marginalize"
        math={yourRowFirst.map(
          (row) =>
            tex`p(Y{=}${row})=\textstyle\sum_h p(Y{=}${row},H{=}h)=${cell(row, 0)}+${cell(row, 1)}=${total(row)}`,
        )}
      >
        The table is the distribution, written as an array. Add along a row for the chance of that result.
        Adding down a column gives back the prior.
      </Step>
      <Step
        title="Condition"
        math={yourRowFirst.map(
          (row) =>
            tex`\posterior{p(H{=}1\mid Y{=}${row})}=\frac{p(Y{=}${row},H{=}1)}{p(Y{=}${row})}=\frac{${cell(row, 1)}}{${total(row)}}=\posterior{${entry(outcomes[row]!.posterior, 1)}}`,
        )}
      >
        Keep one row and rescale it to sum to 1. That is Bayes’ rule, and its result is the posterior. When
        the disease is rare, false alarms from the many healthy people can outnumber the true ones.
      </Step>
      <Step
        title="Weigh the evidence"
        math={[
          tex`\data{\mathrm{LR}_+}=\frac{\text{sensitivity}}{1-\text{specificity}}=\frac{${likelihoodOf(1, 1)}}{${likelihoodOf(1, 0)}}=${ratioOf(1)}`,
          tex`\data{\mathrm{LR}_-}=\frac{1-\text{sensitivity}}{\text{specificity}}=\frac{${likelihoodOf(0, 1)}}{${likelihoodOf(0, 0)}}=${ratioOf(0)}`,
        ]}
      >
        Sensitivity is the true positive rate, and specificity the true negative rate. A likelihood ratio (LR)
        says how many times likelier a result is if you are infected.
      </Step>
      <Step
        title="The same rule, in odds"
        math={[
          tex`\posterior{\text{odds}}=${join([tex`\prior{\frac{p(H{=}1)}{p(H{=}0)}}`, ...results.map((row) => tex`\data{${withResult(row)}}`)], '\\cdot')}=${join([tex`\prior{${short(odds.prior)}}`, ...results.map(ratioOf)], '\\cdot')}=\posterior{${short(odds.posterior)}}`,
          tex`\posterior{p(H{=}1\mid\text{results})}=\frac{\text{odds}}{1+\text{odds}}=\posterior{${entry(yours.posterior, 1)}}`,
        ]}
      >
        The odds are the chance of being infected over the chance of being healthy. Each result multiplies
        them by its likelihood ratio.
      </Step>
      <Step
        title="Test again"
        math={[
          tex`p(Y_1,Y_2\mid H)=\data{p(Y_1\mid H)}\,\data{p(Y_2\mid H)}`,
          tex`\posterior{p(H\mid Y_1,Y_2)}\propto\data{p(Y_2\mid H)}\,\prior{p(H\mid Y_1)}`,
          ...(updates.length > 1 ? updates : []).map((update, index) => {
            const term = (h: number): Tex =>
              tex`${likelihoodOf(update.y, h)}\cdot\prior{${entry(update.prior, h)}}`;
            return tex`\text{Test }${index + 1}{:}\quad\allowbreak\frac{${term(1)}}{${term(1)}+${term(0)}}=\posterior{${entry(update.posterior, 1)}}`;
          }),
        ]}
      >
        Each posterior is the next prior (∝ reads “is proportional to”). This assumes that the results are
        independent once H is known. If whatever fooled one test also fools the next, a retest tells you less.
      </Step>
    </>
  );
}
