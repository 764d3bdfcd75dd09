import { chance, exactPercent, inFull, resolved, sig, withoutNoise } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { beside, tex, type Tex } from '../../ui/formula/tex';
import { parameterText } from '../belief/conjugate';
import type { Values } from './inputs';
import type { Belief, Model } from './model';

export function meanFormula({ kind, groups, difference, sd }: Model): Tex {
  const [first, second] = groups.map(
    ({ parameters }) => tex`\frac{${parameterText(parameters[0])}}{${parameterText(kind.size(parameters))}}`,
  );
  return tex`\mathbb E[\theta_1-\theta_2]=${first!}-${second!}=\posterior{${resolved(difference.mean, sd)}}`;
}

export function spreadFormula({ groups, sd }: Model): Tex {
  const [first, second] = groups.map(({ distribution }) => sig(distribution.variance));
  return tex`\mathrm{sd}[\theta_1-\theta_2]=\sqrt{${first!}+${second!}}=\posterior{${sig(sd)}}`;
}

export function greaterFormula({ atZero }: Model): Tex {
  return tex`P(\theta_1>\theta_2)=\int p_2(\theta)\,P(\theta_1>\theta)\,d\theta=\posterior{${chance(atZero.above, atZero.below)}}`;
}

export function bayesFactorFormulas({ kind, prior, groups: [first, second], logBayesFactor }: Model): Tex[] {
  const constant = ([a, b]: Belief['parameters']): Tex => tex`Z(${parameterText(a)},\,${parameterText(b)})`;
  const pooled = constant([first.parameters[0] + second.data[0], first.parameters[1] + second.data[1]]);
  return [
    tex`Z(a,b)=${kind.formulas.constant}`,
    tex`\log\mathrm{BF}=\log\frac{${constant(first.parameters)}\,${constant(second.parameters)}}{\prior{${constant(prior.parameters)}}\,${pooled}}=\posterior{${sig(withoutNoise(logBayesFactor, 1))}}`,
  ];
}

export function steps(model: Model, values: Values): StepData[] {
  const { kind, prior, groups, interval, atMargin, atMinusMargin, losses } = model;
  const [{ name: a }, { name: b }] = groups;
  const [low, high] = interval.map((end) => resolved(end, interval[1] - interval[0]));
  const margin = inFull(values.margin);
  const leads = [tex`\theta_2-\theta_1`, tex`\theta_1-\theta_2`];
  if (values.better === 'smaller') leads.reverse();
  return [
    {
      title: 'Update each group alone',
      text: `${a} has an unknown ${model.unknown} θ₁, and ${b} has θ₂. Both start from the prior ${prior.text}, independently. It is conjugate, so each group’s data adds to its parameters.`,
      math: groups.map(
        ({ data, parameters }, index) =>
          tex`p_{${index + 1}}=\text{${kind.name}}(\prior{${parameterText(prior.parameters[0])}}+\data{${parameterText(data[0])}},\ \prior{${parameterText(prior.parameters[1])}}+\data{${parameterText(data[1])}})=\posterior{\text{${kind.name}}(${parameterText(parameters[0])},\,${parameterText(parameters[1])})}`,
      ),
    },
    {
      title: 'Subtract',
      text: `A ${kind.name}(a, b) has this mean and variance. Means subtract. Variances add, because doubt about either group is doubt about the difference.`,
      math: [
        beside(
          tex`\mathbb E[\theta]=${kind.formulas.mean}`,
          tex`\mathrm{var}[\theta]=${kind.formulas.variance}`,
        ),
        meanFormula(model),
        spreadFormula(model),
      ],
    },
    {
      title: 'Which is the greater?',
      text: 'Suppose that θ₂ is some value θ, and take the chance that θ₁ lies above it. Then average over all that θ₂ may be. This is not the area where the two curves overlap.',
      math: greaterFormula(model),
    },
    {
      title: 'By enough to matter?',
      text: `With enough data, even a trivial difference becomes almost certain. So name the least difference δ that matters, and shift the same integral by it. The shifts that leave equal tails are the ends of the ${exactPercent(values.level)} interval.`,
      math: [
        tex`P(\theta_1-\theta_2>\delta)=\int p_2(\theta)\,P(\theta_1>\theta+${margin})\,d\theta=\posterior{${chance(atMargin.above, atMargin.below)}}`,
        tex`P(\theta_2-\theta_1>\delta)=\posterior{${chance(atMinusMargin.below, atMinusMargin.above)}}`,
        tex`P(\posterior{${low!}}<\theta_1-\theta_2<\posterior{${high!}})=${inFull(values.level)}`,
      ],
    },
    {
      title: 'Choose',
      text: `Here a ${values.better} ${kind.unknown} is better. Choosing the better group loses nothing, and choosing the other loses the gap between them. The expected loss L weighs each gap by its chance. Choose the group with the smaller L.`,
      math: leads.map(
        (lead, index) =>
          tex`L_{${index + 1}}=\mathbb E[\max(${lead},\,0)]=\posterior{${sig(losses[index]!)}}`,
      ),
    },
    {
      title: 'Or is there no difference at all?',
      text: 'So far, exactly equal values had no chance. The Bayes factor BF is how many times likelier the data is with two values than with one that both groups share. Z is the area under a density before it is scaled to 1. A vague prior spreads two values thinly, and so favors one.',
      math: bayesFactorFormulas(model),
    },
  ];
}
