import { useMemo, type ReactNode } from 'react';
import { columnOf, NO_DATA } from '../../scenario/data';
import { dataRanges } from '../../ui/controls/dataRanges';
import { Button, Buttons, Group } from '../../ui/controls/Group';
import { PointButtons } from '../../ui/controls/PointButtons';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { withData, withSummary, withWeakPrior } from './edits';
import { spec } from './inputs';
import type { Props } from './model';

export function Controls({ values, model, set, field, yourData }: Props): ReactNode {
  const { data, 'sample-size': size, 'sample-mean': mean, 'sample-sd': sd } = values;
  const { position, spread, squared } = useMemo(() => {
    const ranges = dataRanges(
      mean === null ? columnOf(data) : Float64Array.of(mean - 2 * sd!, mean + 2 * sd!),
    );
    return {
      ...ranges,
      squared: ranges.spread && {
        ...ranges.spread,
        min: ranges.spread.min ** 2,
        max: ranges.spread.max ** 2,
      },
    };
  }, [data, mean, sd]);
  return (
    <>
      <Group title="Prior">
        <Slider {...field('prior-mean')} tone="prior" range={position} />
        <Slider {...field('prior-strength')} tone="prior" />
        <Slider {...field('shape')} tone="prior" />
        <Slider {...field('scale')} tone="prior" range={squared} />
      </Group>
      <Group title="Data">
        {size === null ? (
          <PointButtons data={data} set={set} />
        ) : (
          <>
            <Slider
              {...field('sample-size')}
              input={spec.inputs['sample-size'].inner}
              value={size}
              tone="data"
            />
            <Slider
              {...field('sample-mean')}
              input={spec.inputs['sample-mean'].inner}
              value={mean!}
              tone="data"
              range={position}
            />
            <Slider
              {...field('sample-sd')}
              input={spec.inputs['sample-sd'].inner}
              value={sd!}
              tone="data"
              range={spread}
            />
          </>
        )}
        <Buttons>
          <Button onClick={() => set(withWeakPrior)}>Weak prior</Button>
          {yourData}
        </Buttons>
      </Group>
      <Fold title="Summary data and interval">
        <Buttons>
          <Button onClick={() => set(size === null ? withSummary(model) : withData(NO_DATA))}>
            {size === null ? 'Give N, average and spread instead' : 'Start over with points'}
          </Button>
        </Buttons>
        <Slider {...field('level')} tone="posterior" />
      </Fold>
    </>
  );
}
