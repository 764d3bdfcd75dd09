import type { ReactNode } from 'react';
import { gaussian, type Bell } from '../../math/distributions/gaussian';
import { columnOf, rowCount, sameData } from '../../scenario/data';
import { Chart } from '../../ui/chart/Chart';
import type { Curve, FunctionCurve } from '../../ui/chart/curve';
import {
  DataHistogram,
  dataHistogram,
  DataPoints,
  editingHint,
  MAX_HANDLES,
} from '../../ui/chart/DataPoints';
import { densityCurve, labelIn, signpost } from '../../ui/chart/densityCurve';
import { Dots } from '../../ui/chart/marks';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { plural, resolved, short } from '../../ui/format';
import { CurvesAndStems, MAX_LABELS } from './CurvesAndStems';
import type { Props } from './model';
import { densityRange, logRange, valueRange } from './ranges';
import { showLog } from './wording';

function curveFor({ mean, sd }: Bell, isLog: boolean): Pick<FunctionCurve, 'f' | 'focus'> {
  const distribution = gaussian(mean, sd);
  return { ...densityCurve(distribution), ...(isLog && { f: (x: number) => distribution.logDensity(x) }) };
}

/** The Gaussians that a wrong answer and the right one stand for. */
function contrastOf({ model: { best }, mistake }: Props): { wrong: Bell; right: Bell } | null {
  if (!mistake || !best || mistake.readout === 'guess-log-likelihood') return null;
  const withVariance = (variance: number): Bell => ({ mean: best.mean, sd: Math.sqrt(variance) });
  return {
    wrong: mistake.readout === 'mean' ? { mean: mistake.value, sd: best.sd } : withVariance(mistake.value),
    right: mistake.readout === 'variance-unbiased' ? withVariance(mistake.answer) : best,
  };
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, mistake, set, field } = props;
  const { n, guess, terms, isAtMaximum, isHidden } = model;
  const column = columnOf(values.data);
  const isLog = values.view === 'log';
  const curveOf = (bell: Bell): ReturnType<typeof curveFor> => curveFor(bell, isLog);
  const yours = gaussian(guess.mean, guess.sd);
  const contrast = contrastOf(props);
  const best = contrast?.right ?? (isHidden ? null : model.best);
  const others = [pinned?.model.guess, pinned?.model.best, contrast?.wrong].filter((bell) => !!bell);
  const domain = valueRange(model, others);
  const heights = isLog
    ? logRange(model)
    : densityRange(model, others, domain, Math.max(0, ...(dataHistogram(column)?.densities ?? [])));
  const nearTop = heights[0] + 0.85 * (heights[1] - heights[0]);
  const earlier = isHidden ? null : pinned?.model.best;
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
      label: labelIn(domain, yours, isAtMaximum ? 'Your guess: the best fit' : 'Your guess'),
    },
  ];
  return (
    <Figure
      title={isLog ? 'Each point’s log density' : 'Each point’s density'}
      tools={<Switch {...field('view')} />}
      hint={
        n > 0 &&
        n <= MAX_LABELS &&
        !contrast &&
        (isLog ? 'Labels are logs, which add.' : 'Labels are densities, which multiply.')
      }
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
          tags={[
            signpost(domain, yours, 'Your guess', 'posterior', nearTop),
            mistake &&
              !contrast && {
                at: [domain[0], nearTop],
                text: `${mistake.label}: ${showLog(mistake.value)}`,
                tone: 'mistake',
                isCentered: true,
              },
          ]}
          terms={contrast ? [] : terms}
          isLog={isLog}
        />
        <Dots
          points={Array.from(pinnedPoints, (x) => [x, heights[0]])}
          tone="ghost"
          shape="ring"
          size={0.5}
        />
        <DataPoints data={values.data} set={set} hasStems />
      </Chart>
    </Figure>
  );
}
