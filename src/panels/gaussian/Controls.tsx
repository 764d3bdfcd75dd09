import type { ReactNode } from 'react';
import { columnOf } from '../../scenario/data';
import { dataRanges } from '../../ui/controls/dataRanges';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { PointButtons } from '../../ui/controls/PointButtons';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { guessAt, withSample } from './edits';
import type { Props } from './model';

/**
 * A guess, and the source of a sample, can each be close to what a question asks for.
 * So neither is shown while one is open.
 */
export function Controls({ values, model, set, field, isWithheld, yourData }: Props): ReactNode {
  const { best, isAtMaximum } = model;
  const ranges = dataRanges(columnOf(values.data));
  const isToHide = values.best === 'hidden';
  const noMaximum = !best && 'There is a best fit only once two points differ.';
  return (
    <>
      {!isWithheld && (
        <Group title="Your guess">
          <Slider {...field('mu')} tone="posterior" range={ranges.position} />
          <Slider {...field('sigma')} tone="posterior" range={ranges.spread} />
          <Buttons>
            <Button
              whyNot={noMaximum || (isAtMaximum && 'Your guess is at the maximum.')}
              onClick={() => best && set(guessAt(best))}
            >
              Go to the maximum
            </Button>
            <Button
              pressed={isToHide}
              whyNot={!isToHide && noMaximum}
              onClick={() => set({ best: isToHide ? 'shown' : 'hidden' })}
            >
              Hide best fit
            </Button>
          </Buttons>
        </Group>
      )}
      <Group title="Data" minor>
        <PointButtons data={values.data} set={set} />
        <Buttons>
          <NewSample value={values.seed} onChange={(seed) => set(withSample(values, seed))} />
          {yourData}
        </Buttons>
      </Group>
      {!isWithheld && (
        <Fold title="Where new samples come from">
          <Slider {...field('size')} tone="data" />
          <Slider {...field('true-mu')} tone="data" />
          <Slider {...field('true-sigma')} tone="data" />
        </Fold>
      )}
    </>
  );
}
