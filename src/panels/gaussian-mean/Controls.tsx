import { useCallback, useMemo, type ReactNode } from 'react';
import { NO_DATA, type Data } from '../../scenario/data';
import { count } from '../../scenario/quantities';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { PointButtons } from '../../ui/controls/PointButtons';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { PriorFromInterval } from '../belief/PriorFromInterval';
import { SummarySliders, useSampleRanges } from '../belief/SummarySliders';
import { seenPoints, withData, withDraws, withPriorInterval, withSeenPoints, withSummary } from './edits';
import { spec } from './inputs';
import type { Props } from './model';

/** Lets the points arrive one at a time. At its end it stands for all of them, also those added later. */
function PointsSeen({ model: { n, total }, set }: Props): ReactNode {
  const input = useMemo(
    () =>
      count({
        ...spec.inputs.seen.inner,
        max: total,
        slider: { min: 0, max: Math.max(1, total), scale: total > 200 ? 'count' : 'linear' },
      }),
    [total],
  );
  const see = useCallback((seen: number) => set({ seen: seen < total ? seen : null }), [set, total]);
  return <Slider name="seen" input={input} tone="data" value={n} onChange={see} />;
}

function Points(props: Props): ReactNode {
  const { values, set, yourData } = props;
  const seen = useMemo(() => seenPoints(values.data, values.seen), [values.data, values.seen]);
  const edit = useCallback(({ data }: { data: Data }) => set((now) => withSeenPoints(now, data)), [set]);
  const clear = useCallback(() => set((now) => withData(now, NO_DATA)), [set]);
  return (
    <>
      <PointsSeen {...props} />
      <div className="minor">
        <PointButtons data={seen} set={edit} onClear={props.model.total > 0 ? clear : undefined} />
      </div>
      <Buttons>
        <Button onClick={() => set(withDraws(values, 1))}>Draw 1</Button>
        <Button onClick={() => set(withDraws(values, 10))}>Draw 10</Button>
        {yourData}
      </Buttons>
    </>
  );
}

export function Controls(props: Props): ReactNode {
  const { values, model, set, field, yourData, isWithheld } = props;
  const ranges = useSampleRanges(values.data, values['sample-mean'], values.sigma);
  const isSummary = values['sample-size'] !== null;
  return (
    <>
      <Group title="Prior">
        <Slider {...field('prior-mean')} tone="prior" range={ranges.position} />
        <Slider {...field('prior-sd')} tone="prior" range={ranges.spread} />
      </Group>
      <Group title="Data">
        <Slider {...field('sigma')} tone="data" range={ranges.spread} />
        {isSummary ? (
          <>
            <SummarySliders fields={[field('sample-size'), field('sample-mean')]} ranges={ranges} />
            <Buttons>{yourData}</Buttons>
          </>
        ) : (
          <Points {...props} />
        )}
      </Group>
      <Fold title="Other ways in, draws and interval">
        <Buttons>
          <Button onClick={() => set(isSummary ? withData(values, NO_DATA) : withSummary(model))}>
            {isSummary ? 'Start over with points' : 'Give N and the average instead'}
          </Button>
        </Buttons>
        <PriorFromInterval
          example={[-2, 2]}
          support={[-Infinity, Infinity]}
          onSet={(interval, level) => set(withPriorInterval(interval, level))}
        />
        {!isWithheld && <Slider {...field('true-mean')} tone="data" range={ranges.position} />}
        <Buttons>
          <NewSample value={values.seed} onChange={(seed) => set({ seed, ...withData(values, NO_DATA) })}>
            New sample, from no points
          </NewSample>
        </Buttons>
        <Slider {...field('level')} tone="posterior" />
      </Fold>
    </>
  );
}
