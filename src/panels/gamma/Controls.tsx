import { useCallback, type ReactNode } from 'react';
import { Switch } from '../../ui/controls/Choices';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { NameBox } from '../../ui/controls/TextBox';
import { Fold } from '../../ui/Fold';
import { PriorFromInterval } from '../belief/PriorFromInterval';
import { untimed, watchedOn, withPriorInterval } from './edits';
import type { Props } from './model';
import { RECORDINGS } from './recordings';

export function Controls({ values, set, field, yourData }: Props): ReactNode {
  const { words } = RECORDINGS[values.observed];
  const setEvents = useCallback((events: number) => set(untimed({ events })), [set]);
  const setExposure = useCallback((exposure: number) => set(untimed({ exposure })), [set]);
  const setTrueRate = useCallback((rate: number) => set(untimed({ 'true-rate': rate })), [set]);
  return (
    <>
      <Group title="Prior">
        <Slider {...field('shape')} tone="prior" />
        <Slider {...field('rate')} tone="prior" />
      </Group>
      <Group title="Data">
        <Switch {...field('observed')} />
        <Slider {...field('events')} tone="data" label={words.events} onChange={setEvents} />
        <Slider {...field('exposure')} tone="data" label={words.exposure} onChange={setExposure} />
        <Buttons>
          {[1, 10].map((more) => (
            <Button key={more} onClick={() => set(watchedOn(values, more))}>
              Wait {more}
            </Button>
          ))}
          {yourData}
        </Buttons>
      </Group>
      <Fold title="Names, forecast and interval">
        <NameBox {...field('event-name')} placeholder="goals" />
        <NameBox {...field('unit-name')} placeholder="game" />
        <PriorFromInterval
          example={[1, 4]}
          support={[0, Infinity]}
          onSet={(interval, level) => set(withPriorInterval(interval, level))}
        />
        <Slider {...field('true-rate')} tone="data" onChange={setTrueRate} />
        <Buttons>
          <NewSample
            value={values.seed}
            onChange={(seed) => set({ seed, events: 0, exposure: 0, 'timed-from': 0 })}
          >
            New sample, from no data
          </NewSample>
        </Buttons>
        <Slider {...field('future')} tone="posterior" />
        <Slider {...field('next')} tone="posterior" />
        <Slider {...field('level')} tone="posterior" />
        <Slider {...field('threshold')} tone="posterior" />
      </Fold>
    </>
  );
}
