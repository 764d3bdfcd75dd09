import type { ReactNode } from 'react';
import { sumOfOthers } from '../../math/arrays';
import { percent, plural, resolved, sig } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { Em } from '../../ui/Text';
import { categoryTone } from '../../ui/tone';
import { coordinates } from '../../ui/wording';
import type { Headline } from '../readout';
import type { Built } from './built';
import type { Values } from './inputs';
import { showsClasses } from './known';
import type { Model, Props, Run } from './model';
import { collapseOf } from './wording';

export function heading(values: Values): string {
  if (showsClasses(values)) return 'How well can the classes be told apart?';
  return values.mode === 'build' ? 'Which component made this point?' : 'Which groups hide in this data?';
}

export function headline({ built, known, logLikelihood, isSettled }: Model, values: Values): Headline {
  const absent = isSettled ? '—' : '…';
  if (showsClasses(values)) {
    const value = known?.plotted.accuracy ?? null;
    return { readout: 'accuracy', value, text: value === null ? absent : percent(value) };
  }
  if (built) {
    const value = built.probe.responsibilities?.[built.selected] ?? null;
    const others = built.probe.responsibilities && sumOfOthers(built.probe.responsibilities, built.selected);
    return { value, text: value === null ? '—' : percent(value, others) };
  }
  const text = logLikelihood === null ? absent : sig(logLikelihood, Math.abs(logLikelihood) < 100 ? 4 : 5);
  return { readout: 'log-likelihood', value: logLikelihood, text };
}

function BuiltAnswer({ built: { probe, selected, gaussians } }: { built: Built }): ReactNode {
  if (!probe.responsibilities) return 'The probe is too far from every component to compare them.';

  return (
    <>
      is the chance that a point at <Em>{coordinates(probe.at)}</Em> came from{' '}
      <Em tone={categoryTone(selected)}>component {selected + 1}</Em>: its responsibility. Before the point is
      seen, the chance is its weight, {percent(gaussians[selected]!.weight)}.
    </>
  );
}

function Verdict({ run, model, values }: { run: Run; model: Model; values: Values }): ReactNode {
  const { step, gain, isBest } = run;
  const isMine = values.start === 'mine';
  const { gaussians } = model.picture;
  const collapsed = gaussians.findIndex(({ flat }) => flat > 0);
  if (step === 0) return `This is ${isMine ? 'your' : 'the'} starting guess, before any step of EM.`;
  if (step !== null && step % 2 === 1)
    return `E step ${(step + 1) / 2} colors each point by the components it suits.`;
  if (collapsed >= 0) {
    return (
      <>
        <Em tone="mistake">
          Component {collapsed + 1} has {collapseOf(gaussians[collapsed]!)}
        </Em>
        , so it means little.{step === null && isBest && ' No start gave a sound fit.'}
      </>
    );
  }
  if (step !== null) return `M step ${step / 2} fits each component to the points of its color.`;
  if (model.isStopped) return 'EM was stopped short of the top.';
  if (!model.isSettled && (model.isLarge || !model.picture.isStale)) return 'EM is still climbing.';
  if (run.fitted.lastGain !== null)
    return 'EM slowed to a crawl and ended short of the top, as it often does when K is too large.';
  if (gaussians.length === 1) return 'One Gaussian has one peak, however many groups there are.';
  return (
    <>
      Higher is better, and{' '}
      {isBest ? 'this is' : isMine ? 'your start ends' : `start ${run.fitted.start} ends`}{' '}
      <Em tone="posterior">{resolved(Math.abs(gain), 1)}</Em> {gain < 0 ? 'below' : 'above'} what a single
      Gaussian reaches.
    </>
  );
}

function ClassAnswer({ model: { n, known, dimensions, picture }, readout }: Props): ReactNode {
  const usesAll = picture.plotted.length === dimensions;
  return (
    <>
      of the <Em tone="data">{plural(n, 'point')}</Em> are put in their own class by{' '}
      <Em tone="posterior">one Gaussian for each class</Em>.{' '}
      {known && !usesAll && (
        <>
          With all {dimensions} columns, not just what is plotted, it is{' '}
          <Readout {...readout('accuracy-all-columns')} />.
        </>
      )}
    </>
  );
}

export function Answer(props: Props): ReactNode {
  const { model, values } = props;
  if (showsClasses(values)) return <ClassAnswer {...props} />;
  const { built, run, n, k } = model;
  if (built) return <BuiltAnswer built={built} />;
  if (n === 0) return 'There are no points yet. Drag on the chart to draw some, or bring your own data.';
  if (model.isStopped && model.logLikelihood === null) return 'EM was stopped before it had a fit.';
  return (
    <>
      is the log-likelihood of <Em tone="data">{plural(n, 'point')}</Em> under{' '}
      <Em tone="posterior">{plural(k, 'Gaussian')}</Em>.{' '}
      {run && <Verdict run={run} model={model} values={values} />}
    </>
  );
}
