import type { Weight } from '../../math/bayes/weight';
import { shortened } from '../../ui/chart/names';
import { resolved, whole } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { beside, join, tex, type Tex } from '../../ui/formula/tex';
import type { Model } from './model';
import { decimal, isSimple, percentOf, sumText, written } from './wording';

const [MOST_WORKED, MOST_TERMS] = [4, 6];

function number(weight: Weight): Tex {
  const [top, bottom] = weight.exact ?? [];
  return isSimple(weight) && bottom! > 1 ? tex`\tfrac{${top!}}{${bottom!}}` : tex`${written(weight)}`;
}

/** A fraction is followed by its decimal. */
function result(weight: Weight): Tex {
  return isSimple(weight) && weight.exact![1] > 1
    ? tex`${number(weight)}=${decimal(weight)}`
    : number(weight);
}

const word = (name: string): Tex => tex`\text{${shortened(name, 12)}}`;

/** A long sum or product keeps its first terms and its last. */
function elided(terms: readonly Tex[], separator: string): Tex {
  return join(
    terms.length > MOST_TERMS ? [...terms.slice(0, 3), tex`\cdots`, terms.at(-1)!] : terms,
    separator,
  );
}

/** The hypotheses that get a line each: all of a few, or the most probable of many. */
function worked({ products }: Model): number[] {
  return products
    .map((_, h) => h)
    .sort((a, b) => products[b]!.log - products[a]!.log || a - b)
    .slice(0, MOST_WORKED)
    .sort((a, b) => a - b);
}

export function likelihoodLine({ names, clues, likelihood, observations }: Model, h: number): Tex {
  const factors = clues.flatMap((clue) =>
    clue.counts.flatMap((count, y) => {
      const chance = number(clue.likelihood[h]![y]!);
      return count === 0 ? [] : count === 1 ? chance : tex`\left(${chance}\right)^{${whole(count)}}`;
    }),
  );
  const working = observations > 1 ? tex`${elided(factors, '\\cdot')}=` : tex``;
  return tex`\data{p(D\mid${word(names[h]!)})}=${working}\data{${number(likelihood[h]!)}}`;
}

const times = (belief: Weight, chance: Weight, tone: 'prior' | 'posterior'): Tex =>
  tone === 'prior'
    ? tex`\prior{${number(belief)}}\cdot\data{${number(chance)}}`
    : tex`\posterior{${number(belief)}}\cdot\data{${number(chance)}}`;

export function evidenceLine({ prior, likelihood, evidence }: Model): Tex {
  return tex`p(D)=${elided(
    prior.map((p, h) => times(p, likelihood[h]!, 'prior')),
    '+',
  )}=${number(evidence)}`;
}

export function posteriorLine({ names, products, evidence, posterior }: Model, h: number): Tex {
  const fraction = posterior && isSimple(posterior[h]!) ? tex`${number(posterior[h]!)}=` : tex``;
  const value = posterior ? tex`${fraction}\posterior{${percentOf(posterior, h)}}` : tex`\text{undefined}`;
  return tex`\posterior{p(${word(names[h]!)}\mid D)}=\frac{${written(products[h]!)}}{${written(evidence)}}=${value}`;
}

export function nextLine({ clues, posterior }: Model, clue: number, next: readonly Weight[], y: number): Tex {
  const { outcomes, likelihood } = clues[clue]!;
  const terms = posterior!.map((p, h) => times(p, likelihood[h]![y]!, 'posterior'));
  return tex`p(${word(outcomes[y]!)}\mid D)=${elided(terms, '+')}=${result(next[y]!)}`;
}

export function marginalLine({ clues, prior, marginal }: Model, y: number): Tex {
  const { outcomes, likelihood } = clues[0]!;
  return tex`p(${word(outcomes[y]!)})=${elided(
    prior.map((p, h) => times(p, likelihood[h]![y]!, 'prior')),
    '+',
  )}=${result(marginal[y]!)}`;
}

export function jointLine({ names, clues, prior, joint }: Model, h: number, y: number): Tex {
  const { outcomes, likelihood } = clues[0]!;
  return tex`p(${word(names[h]!)},${word(outcomes[y]!)})=${times(prior[h]!, likelihood[h]![y]!, 'prior')}=${result(joint[h]![y]!)}`;
}

export function steps(model: Model): StepData[] {
  const {
    names,
    table,
    clues,
    shown,
    prior,
    likelihood,
    products,
    evidence,
    nextOfShown,
    observations,
    flaw,
  } = model;
  const rows = flaw ? [] : worked(model);
  const { outcomes, seen } = clues[shown]!;
  const y = seen.at(-1) ?? 0;
  const share = (weights: readonly number[], at: number, value: Weight): Tex =>
    sumText(weights) === '0'
      ? tex`\text{undefined}`
      : tex`\frac{${sumText([weights[at]!])}}{${sumText(weights)}}=${decimal(value)}`;
  const which =
    names.length > MOST_WORKED ? ` The ${MOST_WORKED} most probable hypotheses are worked here.` : '';
  return [
    {
      title: 'Divide by the sums',
      text: `${table.isJoint ? 'The prior of a hypothesis h is its row’s share of the joint table.' : 'The prior of a hypothesis h is its weight over the sum of all the weights.'} Each row over its own sum is the chance of each outcome y given h.${which}`,
      math: [
        tex`\textstyle\sum_h\prior{p(h)}=1,\quad\sum_y\data{p(y\mid h)}=1`,
        ...rows.map((h) =>
          beside(
            tex`\prior{p(${word(names[h]!)})}=${share(table.prior, h, prior[h]!)}`,
            tex`\data{p(${word(outcomes[y]!)}\mid${word(names[h]!)})}=${share(table.clues[shown]!.weights[h]!, y, clues[shown]!.likelihood[h]![y]!)}`,
          ),
        ),
      ],
    },
    {
      title: 'Find the likelihood',
      text: `D is all that you saw${observations === 0 ? ': nothing yet, which has probability 1' : ''}. Observations are taken to be independent once h is known, as draws are if each is put back, so their chances multiply. To assume that of different kinds of clue is called naive Bayes: clues that overlap then count twice.`,
      math: [
        tex`\data{p(D\mid h)}=\textstyle\prod_n\data{p(y_n\mid h)}`,
        ...rows.map((h) => likelihoodLine(model, h)),
      ],
    },
    {
      title: 'Multiply',
      text: 'Prior times likelihood is the chance that h is true and that you see D. With one observation, it is the area that h keeps in the mosaic. With more, the mosaic draws only the latest, and its widths are the belief that all the others leave.',
      math: [
        tex`p(h,D)=\prior{p(h)}\,\data{p(D\mid h)}`,
        ...rows.map(
          (h) =>
            tex`p(${word(names[h]!)},D)=${times(prior[h]!, likelihood[h]!, 'prior')}=${number(products[h]!)}`,
        ),
      ],
    },
    {
      title: 'Add',
      text: 'Exactly one hypothesis is true, so the products add up to the chance of seeing D at all, the evidence. A long product is too small for a computer’s numbers, so the work is done in logarithms.',
      math: [
        tex`p(D)=\textstyle\sum_h\prior{p(h)}\,\data{p(D\mid h)}`,
        ...(flaw ? [] : [evidenceLine(model), tex`\log p(D)=${resolved(evidence.log, 1)}`]),
      ],
    },
    {
      title: 'Divide',
      text: 'Each product over the evidence is a posterior, and together they sum to 1. That is Bayes’ rule. If the evidence is 0, no hypothesis can give D, and there is no posterior.',
      math: [tex`\posterior{p(h\mid D)}=\frac{p(h,D)}{p(D)}`, ...rows.map((h) => posteriorLine(model, h))],
    },
    {
      title: 'Predict',
      text: 'If the clue is observed once more, each hypothesis has a say in what it shows, as far as you believe that hypothesis. With nothing seen, this is the marginal of the joint table.',
      math: [
        tex`p(y\mid D)=\textstyle\sum_h\posterior{p(h\mid D)}\,\data{p(y\mid h)}`,
        ...(nextOfShown ? [nextLine(model, shown, nextOfShown, y)] : []),
      ],
    },
  ];
}
