import { sumOfOthers, times } from '../../math/arrays';
import { NO_DATA } from '../../scenario/data';
import { chance, percent, resolved, sig, whole, withoutNoise } from '../../ui/format';
import { columnName } from '../../ui/wording';
import type { ReadoutData } from '../readout';
import type { Values } from './inputs';
import { classesOf, showsClasses } from './known';
import { extentOfColumn, plottedColumns } from './listed';
import { isByHand, type Model } from './model';
import { score } from './wording';

/** Enough to check a calculation by. */
const DIGITS = 4;
const inDigits = (value: number): string => sig(value, DIGITS);

function ofComponents(
  { k, dimensions, gaussians, built }: Model,
  values: Values,
  why: string,
): ReadoutData[] {
  return times(k, (index) => {
    const [one, number] = [gaussians?.[index], index + 1];
    const columns = times(dimensions, (i): ReadoutData[] => {
      const subject = `of component ${number} in ${columnName(built ? NO_DATA : values.data, i)}`;
      const sd = one?.sd[i] ?? 0;
      return [
        {
          name: `mean-${number}-${i + 1}`,
          label: `Mean ${subject}`,
          value: one?.mean[i] ?? null,
          scale: sd,
          format: (mean) => resolved(mean, sd, DIGITS),
          why,
        },
        {
          name: `variance-${number}-${i + 1}`,
          label: `Variance ${subject}`,
          value: one ? sd * sd : null,
          format: inDigits,
          why,
        },
      ];
    });
    const label = `Weight of component ${number}`;
    return [
      { name: `weight-${number}`, label, value: one?.weight ?? null, isProbability: true, why },
      ...columns.flat(),
    ];
  }).flat();
}

function ofBuilt({ built }: Model): ReadoutData[] {
  const shares = built?.probe.responsibilities;
  const why = built ? 'too far' : 'the mixture is not built by hand';
  const wholeMixture: ReadoutData[] = [
    {
      name: 'overall-mean',
      label: 'Mean of the whole mixture, across',
      value: built?.overall.mean[0] ?? null,
      scale: (built?.overall.sd[0] ?? 0) / 2,
    },
    {
      name: 'overall-variance',
      label: 'Variance of the whole mixture, across',
      value: built?.overallVariance ?? null,
    },
    { name: 'density-at-probe', label: 'Density at the probe', value: built?.probe.density ?? null },
  ];
  return [
    ...times(built?.gaussians.length ?? 1, (k) => ({
      name: `responsibility-${k + 1}`,
      label: `Responsibility of component ${k + 1} at the probe`,
      value: shares?.[k] ?? null,
      isProbability: true,
      format: (share: number) => percent(share, sumOfOthers(shares!, k)),
      why,
      isOutOfView: !built,
    })),
    ...wholeMixture.map((readout) => ({ ...readout, why, isListed: built !== null, isOutOfView: !built })),
  ];
}

/** Without a table to fill, only the first of each kind is there, for the questions. */
function ofRound({ k, n, dimensions, byHand }: Model, values: Values): ReadoutData[] {
  const [components, rows, columns] = isByHand(values) ? [k, n, dimensions] : [1, 1, 1];
  const why = isByHand(values) ? undefined : 'it needs a fit to 20 points or fewer';
  return times(components, (index): ReadoutData[] => {
    const [worked, number] = [byHand?.components[index], index + 1];
    const responsibilities = times(rows, (row) => ({
      name: `responsibility-${number}-of-${row + 1}`,
      label: `Responsibility of component ${number} for point ${row + 1}`,
      value: worked?.responsibilities[row] ?? null,
      isProbability: true,
      format: (share: number) =>
        chance(
          share,
          sumOfOthers(
            byHand!.components.map((one) => one.responsibilities[row]!),
            index,
          ),
        ),
    }));
    const sums = times(columns, (i): ReadoutData[] => {
      const { sd } = extentOfColumn(values, i);
      const subject = `of component ${number} in ${columnName(values.data, i)}`;
      const format = (value: number): string => resolved(value, sd * Math.min(1, worked!.count), DIGITS);
      return [
        {
          name: `sum-${number}-${i + 1}`,
          label: `Weighted sum ${subject}`,
          value: worked?.sums[i] ?? null,
          format,
        },
        {
          name: `new-mean-${number}-${i + 1}`,
          label: `New mean ${subject}`,
          value: worked?.mean?.[i] ?? null,
          scale: sd / 2,
          format: (mean) => resolved(mean, sd, DIGITS),
        },
        ...times(i + 1, (j): ReadoutData[] => {
          const [entry, pair] = [
            `${number}-${j + 1}-${i + 1}`,
            `${subject} and ${columnName(values.data, j)}`,
          ];
          const scale = sd * extentOfColumn(values, j).sd;
          return [
            {
              name: `scatter-${entry}`,
              label: `Weighted scatter ${pair}`,
              value: worked?.scatter[i]![j] ?? null,
              format: (value) => inDigits(withoutNoise(value, scale * worked!.count)),
            },
            {
              name: `new-covariance-${entry}`,
              label: `New covariance ${pair}`,
              value: worked?.covariance?.[i]![j] ?? null,
              format: (value) => inDigits(withoutNoise(value, scale)),
            },
          ];
        }).flat(),
      ];
    });
    const count = {
      name: `count-${number}`,
      label: `Points that component ${number} holds`,
      value: worked?.count ?? null,
      format: inDigits,
    };
    const weight = {
      name: `new-weight-${number}`,
      label: `New weight of component ${number}`,
      value: worked?.weight ?? null,
      format: inDigits,
    };
    return [...responsibilities, count, weight, ...sums.flat()];
  })
    .flat()
    .map((readout) => ({
      ...readout,
      why: why ?? (byHand ? 'no points' : 'no E step yet'),
      isOutOfView: !isByHand(values) || values.step === 0,
    }));
}

function ofClasses({ comparison, known }: Model, values: Values): ReadoutData[] {
  const shares = known?.probe.responsibilities;
  const isShown = showsClasses(values);
  const why = isShown ? 'no fit yet' : 'it needs the view of known classes';
  const share = { isProbability: true, format: percent, why, isOutOfView: !isShown };
  const chances = (isShown ? values.data.classes!.labels : ['the first class']).map((label, c) => ({
    ...share,
    name: `class-chance-${c + 1}`,
    label: `Chance of ${label} at the probe`,
    value: shares?.[c] ?? null,
    format: (value: number) => percent(value, sumOfOthers(shares!, c)),
    why: known ? 'too far' : why,
  }));
  if (!classesOf(values)) return chances;
  return [
    ...chances,
    {
      ...share,
      name: 'agreement',
      label: 'Agreement of EM’s groups with the classes',
      value: comparison?.agreement ?? null,
      why: 'no groups yet',
      isOutOfView: values.step === 0,
    },
    {
      ...share,
      name: 'accuracy',
      label: 'Points classified rightly from the plotted columns',
      value: known?.plotted.accuracy ?? null,
    },
    {
      ...share,
      name: 'accuracy-all-columns',
      label: 'Points classified rightly from all the columns',
      value: known?.accuracyOnAll ?? null,
      isListed: isShown && plottedColumns(values).length === values.data.columns.length,
    },
  ];
}

export function readouts(model: Model, values: Values): ReadoutData[] {
  const { n, parameters, bic, logLikelihood, built } = model;
  const why = n === 0 ? 'no points yet' : 'no fit yet';
  return [
    { name: 'n', label: 'Points', value: n, format: whole, isListed: true },
    {
      name: 'parameters',
      label: 'Free parameters',
      value: parameters,
      scale: 1,
      format: whole,
      isListed: true,
    },
    { name: 'bic', label: 'BIC (lower is better)', value: bic, format: score, why, isListed: true },
    {
      name: 'log-likelihood',
      label: 'Log-likelihood of the points',
      value: logLikelihood,
      format: score,
      why,
      isListed: built !== null || showsClasses(values),
    },
    ...ofComponents(model, values, why),
    ...ofBuilt(model),
    ...ofRound(model, values),
    ...ofClasses(model, values),
  ];
}
