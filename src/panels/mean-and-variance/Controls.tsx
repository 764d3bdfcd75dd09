import { useMemo, type ReactNode } from 'react';
import { NO_DATA } from '../../scenario/data';
import { Button, Buttons, Group } from '../../ui/controls/Group';
import { PointButtons } from '../../ui/controls/PointButtons';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { SummarySliders, useSampleRanges } from '../belief/SummarySliders';
import { withData, withSummary, withWeakPrior } from './edits';
import type { Props } from './model';

export function Controls({ values, model, set, field, yourData }: Props): ReactNode {
  const { data, 'sample-size': size } = values;
  const ranges = useSampleRanges(data, values['sample-mean'], values['sample-sd']);
  const { position, spread } = ranges;
  const squared = useMemo(
    () => spread && { ...spread, min: spread.min ** 2, max: spread.max ** 2 },
    [spread],
  );
  return (
    <>
      <Group title="Prior">
        <Slider {...field('prior-mean')} tone="prior" range={position} />
        <Slider {...field('prior-strength')} tone="prior" />
        <Slider {...field('shape')} tone="prior" />
        <Slider {...field('scale')} tone="prior" range={squared} />
      </Group>
      <Group title="Data">
        {size === null && <PointButtons data={data} set={set} />}
        <SummarySliders
          fields={[field('sample-size'), field('sample-mean'), field('sample-sd')]}
          ranges={ranges}
        />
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
