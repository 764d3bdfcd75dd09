import { sumOfOthers, times } from '../../math/arrays';
import { NO_DATA } from '../../scenario/data';
import { chance, percent, resolved, sig, whole, withoutNoise } from '../../ui/format';
import { columnName } from '../../ui/wording';
import { listed, type ReadoutData } from '../readout';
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

/**
 * One component's part in the round.
 * Without a table to fill, only the first of each kind is there, for the questions.
 */
function ofRound({ n, dimensions, byHand }: Model, values: Values, index: number): ReadoutData[] {
  const hasTable = isByHand(values);
  const [worked, number] = [byHand?.components[index], index + 1];
  const why = hasTable ? (byHand ? 'no points' : 'no E step yet') : 'it needs a fit to 20 points or fewer';
  const cell = (name: string, label: string, value?: number | null, format = inDigits): ReadoutData => ({
    name,
    label,
    value: value ?? null,
    format,
    why,
    isOutOfView: !hasTable || values.step === 0,
  });
  const ofPoint = (row: number): ReadoutData => {
    const shares = byHand?.components.map((one) => one.responsibilities[row]!) ?? [];
    const label = `Responsibility of component ${number} for point ${row + 1}`;
    const format = (share: number): string => chance(share, sumOfOthers(shares, index));
    return {
      ...cell(`responsibility-${number}-of-${row + 1}`, label, shares[index], format),
      isProbability: true,
    };
  };
  const ofColumn = (i: number): ReadoutData[] => {
    const { sd } = extentOfColumn(values, i);
    const subject = `of component ${number} in ${columnName(values.data, i)}`;
    const ofPair = (j: number): ReadoutData[] => {
      const entry = `${number}-${j + 1}-${i + 1}`;
      const pair = `${subject} and ${columnName(values.data, j)}`;
      const among = (count: number) => (value: number) =>
        inDigits(withoutNoise(value, count * sd * extentOfColumn(values, j).sd));
      return [
        cell(
          `scatter-${entry}`,
          `Weighted scatter ${pair}`,
          worked?.scatter[i]![j],
          among(worked?.count ?? 0),
        ),
        cell(`new-covariance-${entry}`, `New covariance ${pair}`, worked?.covariance?.[i]![j], among(1)),
      ];
    };
    const sumText = (total: number): string => resolved(total, sd * Math.min(1, worked!.count), DIGITS);
    const meanText = (mean: number): string => resolved(mean, sd, DIGITS);
    return [
      cell(`sum-${number}-${i + 1}`, `Weighted sum ${subject}`, worked?.sums[i], sumText),
      {
        ...cell(`new-mean-${number}-${i + 1}`, `New mean ${subject}`, worked?.mean?.[i], meanText),
        scale: sd / 2,
      },
      ...times(i + 1, ofPair).flat(),
    ];
  };
  return [
    ...times(hasTable ? n : 1, ofPoint),
    cell(`count-${number}`, `Points that component ${number} holds`, worked?.count),
    cell(`new-weight-${number}`, `New weight of component ${number}`, worked?.weight),
    ...times(hasTable ? dimensions : 1, ofColumn).flat(),
  ];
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
    ...listed([
      { name: 'n', label: 'Points', value: n, format: whole },
      { name: 'parameters', label: 'Free parameters', value: parameters, scale: 1, format: whole },
      { name: 'bic', label: 'BIC (lower is better)', value: bic, format: score, why },
    ]),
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
    ...times(isByHand(values) ? model.k : 1, (index) => ofRound(model, values, index)).flat(),
    ...ofClasses(model, values),
  ];
}
