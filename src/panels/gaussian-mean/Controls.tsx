import { useCallback, useMemo, type ReactNode } from 'react';
import { columnOf, NO_DATA, type Data } from '../../scenario/data';
import { count } from '../../scenario/quantities';
import { dataRanges } from '../../ui/controls/dataRanges';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { PointButtons } from '../../ui/controls/PointButtons';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { drawn, withData } from './edits';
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

export function Controls(props: Props): ReactNode {
  const { values, set, field } = props;
  const ranges = dataRanges(columnOf(values.data));
  const edit = useCallback(({ data }: { data: Data }) => set(withData(data)), [set]);
  return (
    <>
      <Group title="Prior">
        <Slider {...field('prior-mean')} tone="prior" range={ranges.position} />
        <Slider {...field('prior-sd')} tone="prior" range={ranges.spread} />
      </Group>
      <Group title="Data">
        <Slider {...field('sigma')} tone="data" range={ranges.spread} />
        <PointsSeen {...props} />
        <div className="minor">
          <PointButtons data={values.data} set={edit} />
        </div>
        <Buttons>
          <Button onClick={() => set(drawn(values, 1))}>Draw 1</Button>
          <Button onClick={() => set(drawn(values, 10))}>Draw 10</Button>
          {props.yourData}
        </Buttons>
      </Group>
      <Fold title="Draws and interval">
        <Slider {...field('true-mean')} tone="data" range={ranges.position} />
        <Buttons>
          <NewSample value={values.seed} onChange={(seed) => set({ seed, ...withData(NO_DATA) })}>
            New sample, from no points
          </NewSample>
        </Buttons>
        <Slider {...field('level')} tone="posterior" />
      </Fold>
    </>
  );
}
