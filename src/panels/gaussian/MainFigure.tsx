import type { ReactNode } from 'react';
import { normalLogDensity, type Bell } from '../../math/distributions/gaussian';
import { columnOf, rowCount, sameData } from '../../scenario/data';
import { niceRange, padded, type Range } from '../../ui/chart/axis';
import { bellCurve, heightIn, labelIn, reachOf, signpost, spanning, widenedFor } from '../../ui/chart/bell';
import { Chart } from '../../ui/chart/Chart';
import type { Curve, FunctionCurve } from '../../ui/chart/curve';
import {
  DataHistogram,
  dataHistogram,
  DataPoints,
  editingHint,
  MAX_HANDLES,
} from '../../ui/chart/DataPoints';
import { Dots } from '../../ui/chart/marks';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { plural, resolved, short } from '../../ui/format';
import { CurvesAndStems, MAX_LABELS } from './CurvesAndStems';
import type { Model, Props } from './model';
import { showLog } from './wording';

/** The data sets the view. A guess widens it, unless that would shrink the data to a smudge. */
function rangeOf({ fit, best, guess }: Model, others: readonly Bell[]): Range {
  const bells = [guess, ...others].map((bell) => reachOf(bell, 2.4));
  if (!fit) return niceRange(...spanning([0, 8], ...bells), 10);
  const core = best
    ? spanning(padded([fit.min, fit.max], 0.05), reachOf(best, 2.8))
    : reachOf({ mean: fit.mean, sd: Math.max(1, guess.sd) }, 3);
  return niceRange(...widenedFor(core, bells, 0.25), 10);
}

function densityRange({ best, guess }: Model, others: readonly Bell[], domain: Range, bars: number): Range {
  const wanted = Math.max(bars, heightIn(domain, best ?? guess), 0.5 / (domain[1] - domain[0]));
  const tallest = Math.max(...[guess, ...others].map((bell) => heightIn(domain, bell)));
  // A needle of a guess runs off the top. The room above the best fit is for a drag, when the axes hold still.
  return [0, niceRange(0, Math.max(1.2 * wanted, Math.min(1.1 * tallest, 3 * wanted)), 12)[1]];
}

function logRange({ fit, best, guess }: Model): Range {
  const ends = fit ? [fit.min, fit.max] : reachOf(guess, 2);
  const logs = [guess, best ?? guess].flatMap(({ mean, sd }) =>
    [mean, ...ends].map((x) => Math.max(-1e100, normalLogDensity(x, mean, sd))),
  );
  const [low, high] = [Math.min(0, ...logs) - 1, Math.max(0, ...logs)];
  return niceRange(low - 0.12 * (high - low), high, 10);
}

function logCurve(bell: Bell): Pick<FunctionCurve, 'f' | 'focus'> {
  return { ...bellCurve(bell), f: (x) => normalLogDensity(x, bell.mean, bell.sd) };
}

/** The Gaussians that a wrong answer and the right one stand for. */
function contrastOf({ model: { best }, mistake }: Props): { wrong: Bell; right: Bell } | null {
  if (!mistake || !best) return null;
  const withVariance = (variance: number): Bell => ({ mean: best.mean, sd: Math.sqrt(variance) });
  return {
    wrong: mistake.readout === 'mean' ? { mean: mistake.value, sd: best.sd } : withVariance(mistake.value),
    right: mistake.readout === 'variance-unbiased' ? withVariance(mistake.answer) : best,
  };
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, mistake, set, field } = props;
  const { n, guess, terms, isAtMaximum } = model;
  const column = columnOf(values.data);
  const isLog = values.view === 'log';
  const curveOf = isLog ? logCurve : bellCurve;
  const contrast = contrastOf(props);
  const best = contrast?.right ?? model.best;
  const others = [pinned?.model.guess, pinned?.model.best, contrast?.wrong].filter((bell) => !!bell);
  const domain = rangeOf(model, others);
  const heights = isLog
    ? logRange(model)
    : densityRange(model, others, domain, Math.max(0, ...(dataHistogram(column)?.densities ?? [])));
  const earlier = pinned?.model.best;
  const pinnedFit =
    earlier && (earlier.mean !== model.best?.mean || earlier.sd !== model.best.sd) ? earlier : null;
  const pinnedPoints =
    pinned && rowCount(pinned.values.data) <= MAX_HANDLES && !sameData(pinned.values.data, values.data)
      ? columnOf(pinned.values.data)
      : [];

  const curves: (Curve | false | null)[] = [
    isLog && { atY: 0, tone: 'muted', weight: 'thin' },
    pinnedFit && { ...curveOf(pinnedFit), tone: 'ghost', line: 'dotted', label: 'Pinned: best fit' },
    pinned && { ...curveOf(pinned.model.guess), tone: 'ghost', label: pinned.label },
    contrast && { ...curveOf(contrast.wrong), tone: 'mistake', label: mistake!.label },
    best &&
      (!isAtMaximum || !!contrast) && {
        ...curveOf(best),
        tone: 'data',
        label: contrast ? 'Answer' : 'Best fit',
      },
    !contrast && {
      ...curveOf(guess),
      tone: 'posterior',
      weight: 'heavy',
      labelNear: guess.mean + (best && best.mean < guess.mean ? 1 : -1) * guess.sd,
      label: labelIn(domain, guess, isAtMaximum ? 'Your guess: the best fit' : 'Your guess'),
    },
  ];
  return (
    <Figure
      title={isLog ? 'Each point’s log density' : 'Each point’s density'}
      tools={<Switch {...field('view')} />}
      hint={n > 0 && n <= MAX_LABELS && !isLog && !contrast && 'Labels are logs, which add.'}
      instruction={editingHint(n)}
      description={`${plural(n, 'point')} under your guess, a Gaussian with mean ${resolved(guess.mean, guess.sd)} and standard deviation ${short(guess.sd)}. The logs of their densities add up to ${showLog(guess.logLikelihood)}.`}
    >
      <Chart
        x={{ domain, label: values.data.names[0] || 'Value, x' }}
        y={{ domain: heights, label: isLog ? 'Log density' : 'Density' }}
      >
        {!isLog && <DataHistogram values={column} />}
        <CurvesAndStems
          data={values.data}
          curves={curves}
          tag={signpost(
            domain,
            guess,
            'Your guess',
            'posterior',
            heights[0] + 0.85 * (heights[1] - heights[0]),
          )}
          terms={contrast ? [] : terms}
          isLog={isLog}
        />
        <Dots
          points={Array.from(pinnedPoints, (x) => [x, heights[0]])}
          tone="ghost"
          shape="ring"
          size={0.5}
        />
        <DataPoints data={values.data} set={set} />
      </Chart>
    </Figure>
  );
}
