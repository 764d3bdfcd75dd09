import { probabilityOutside } from '../../math/distributions/summaries';
import { chance, inFull, resolved, short, sig, whole, withoutNoise } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { beside, factor, join, tex, type Tex } from '../../ui/formula/tex';
import type { Values } from './inputs';
import type { Model } from './model';
import { textFromLog, pointText } from './wording';

/** A sum of more terms than this is not written out. */
const MAX_TERMS = 6;

function meanText({ posterior, step }: Model): string {
  return resolved(posterior?.mean ?? null, Math.max(posterior?.sd ?? 0, step / 100));
}

export function meanFormula(model: Model): Tex {
  const { points, posterior } = model;
  const terms =
    posterior && points.length <= MAX_TERMS
      ? tex`=${join(
          points.map(
            (point, i) =>
              tex`${factor(pointText(model, point))}\cdot${factor(short(posterior.masses[i]!, 3))}`,
          ),
          '+',
        )}`
      : tex``;
  return tex`\mathbb E[\theta\mid\mathcal D]=\sum_k\theta_k\,\posterior{p(\theta_k\mid\mathcal D)}${terms}=\posterior{${meanText(model)}}`;
}

export function thresholdFormula({ threshold }: Model, values: Values): Tex {
  const cut = inFull(values.threshold);
  return tex`P(\theta\le${cut}\mid\mathcal D)=\sum_{\theta_k\le${cut}}\posterior{p(\theta_k\mid\mathcal D)}=\posterior{${chance(threshold?.below ?? null, threshold?.above)}}`;
}

/** The sum of prior × likelihood, term by term where there are few. */
export function evidenceFormula({ prior, update }: Model): Tex {
  const terms =
    update && prior.masses.length <= MAX_TERMS
      ? tex`=${join(
          prior.masses.map(
            (mass, i) =>
              tex`\prior{${short(mass, 3)}}\cdot\data{${factor(textFromLog(update.rowAt(i).likelihood))}}`,
          ),
          '+',
        )}`
      : tex``;
  return tex`p(\mathcal D)=\sum_k\prior{p(\theta_k)}\,\data{p(\mathcal D\mid\theta_k)}${terms}=${update ? textFromLog(update.logEvidence) : null}`;
}

function againstConjugate(model: Model, { from, to }: Values): Omit<StepData, 'title'> {
  const { kind, conjugate, points } = model;
  const onGrid = tex`\mathbb E[\theta\mid\mathcal D]=\posterior{${meanText(model)}}\text{ on }${whole(points.length)}\text{ points}`;
  const cost =
    'A grid needs no formula, but with d unknowns it needs Kᵈ points, and that is why conjugacy matters.';
  if (!kind.conjugacy)
    return { text: `A Cauchy has no conjugate prior: no few numbers sum up its data. ${cost}`, math: onGrid };
  if (!conjugate)
    return {
      text: `No conjugate formula fits this prior and data. Try the shape “One hump”. ${cost}`,
      math: onGrid,
    };
  const { distribution, name } = conjugate;
  const outside = probabilityOutside(distribution, from, to);
  return {
    text: `This prior has a conjugate shape, so the exact posterior is known: ${name}. ${
      outside > 0.005
        ? 'Some of that lies off the grid, so to meet it, widen the grid as well as refining it.'
        : 'Refine the grid, and the two meet.'
    } ${cost}`,
    math: beside(
      onGrid,
      tex`${resolved(distribution.mean, Math.sqrt(distribution.variance!))}\text{ exactly}`,
    ),
  };
}

export function steps(model: Model, values: Values): StepData[] {
  const { kind, points, step, prior, update } = model;
  const zeros = values.prior.filter((weight) => weight === 0).length;
  return [
    {
      title: 'Lay a grid, and weigh each point',
      text: 'Let the unknown θ be one of K evenly spaced values. Give each a weight w, in any shape at all, and divide by their sum. That is the prior.',
      math: [
        tex`\theta_k=${inFull(values.from)}+${short(step, 6)}\,(k-1),\quad\allowbreak k=1,\dots,${whole(points.length)}`,
        tex`\prior{p(\theta_k)}=\frac{w_k}{\sum_jw_j}=\frac{w_k}{\prior{${short(Math.exp(prior.logTotal))}}}`,
      ],
    },
    {
      title: 'Find the likelihood at each',
      text: `The data D is ${kind.seen(values)}. Ask how well each point predicts it.`,
      math: tex`\data{p(\mathcal D\mid\theta)}=${kind.formula(values)}`,
    },
    {
      title: 'Multiply, and divide by the sum',
      text: 'This is the Bayes table, with a row for each point. The sum of the products is the evidence.',
      math: [
        evidenceFormula(model),
        tex`\posterior{p(\theta_k\mid\mathcal D)}=\frac{\prior{p(\theta_k)}\,\data{p(\mathcal D\mid\theta_k)}}{p(\mathcal D)}`,
      ],
    },
    {
      title: 'Do it in logs',
      text: 'With a few thousand observations, every product is too small for a computer. So add logs, and take off the largest before going back.',
      math: [
        tex`\ell_k=\log\prior{p(\theta_k)}+\log\data{p(\mathcal D\mid\theta_k)},\quad\allowbreak M=\max_k\ell_k`,
        tex`\log p(\mathcal D)=M+\log\sum_ke^{\ell_k-M}=${sig(update && withoutNoise(update.logEvidence, 1), 4)}`,
      ],
    },
    {
      title: 'A zero is forever',
      text: `A point with a prior of 0 has a posterior of 0, whatever the data. Your prior rules out every value off the grid, and ${zeros ? whole(zeros) : 'none'} of the ${whole(points.length)} points on it. Give a little weight to all that could be true.`,
      math: tex`\prior0\cdot\data{p(\mathcal D\mid\theta_k)}=\posterior0`,
    },
    {
      title: 'Sum it up',
      text: 'On a grid, every integral is a sum.',
      math: [meanFormula(model), thresholdFormula(model, values)],
    },
    { title: 'Compare with the conjugate answer', ...againstConjugate(model, values) },
  ];
}
