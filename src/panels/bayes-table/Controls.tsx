import { memo, type ReactNode } from 'react';
import { roundTo } from '../../math/simplest';
import { percentage } from '../../scenario/quantities';
import { grouped } from '../../scenario/refusal';
import { Select, Switch } from '../../ui/controls/Choices';
import { Button, Buttons, Group } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { editing, observing, withClue, withPriorChance } from './edits';
import { MAX_SEEN } from './inputs';
import type { NamedClue, Props } from './model';
import { TableEditor } from './TableEditor';

const PRIOR_CHANCE = percentage({ label: 'Prior', initial: 0.5, slider: { min: 0, max: 1 } });

interface ObserveProps extends Pick<Props, 'set'> {
  clue: NamedClue;
  index: number;
}

const Observe = memo(function Observe({
  clue: { outcomes, counts, seen },
  index,
  set,
}: ObserveProps): ReactNode {
  const keep = (kept: readonly number[]): unknown =>
    set(editing((table) => withClue(table, index, () => ({ seen: kept }))));
  const isEmpty = seen.length === 0 && 'Nothing has been seen of this clue.';
  const isFull = seen.length === MAX_SEEN && `The limit is ${grouped(MAX_SEEN)} observations of a clue.`;
  return (
    <div className="observe">
      <Group title="Observe">
        <div className="buttons small">
          {outcomes.map((outcome, y) => (
            <Button key={y} whyNot={isFull} onClick={() => set(observing(index, y))}>
              {outcome}{' '}
              <span className="times-seen" data-tone={counts[y] ? 'data' : 'muted'}>
                ×{counts[y]}
              </span>
            </Button>
          ))}
        </div>
        <div className="buttons small take-back">
          <Button whyNot={isEmpty} onClick={() => keep(seen.slice(0, -1))}>
            Drop last
          </Button>
          <Button whyNot={isEmpty} onClick={() => keep([])}>
            Clear
          </Button>
        </div>
      </Group>
    </div>
  );
});

function PriorSlider({ model: { names, prior, chosen }, set }: Props): ReactNode {
  const options = Object.fromEntries(names.map((name, h) => [h + 1, name]));
  const { value } = prior[chosen]!;
  return (
    <div className="prior-slider">
      <Select
        name="hypothesis"
        input={{ label: 'Prior of', options }}
        value={String(chosen + 1)}
        onChange={(to) => set({ hypothesis: Number(to) })}
      />
      <Slider
        name="prior"
        input={PRIOR_CHANCE}
        label={`Prior of ${names[chosen]}`}
        tone="prior"
        value={roundTo(value, value > 0.999 ? 12 : 4)}
        onChange={(chance) => set((values) => withPriorChance(values, chosen, chance))}
      />
    </div>
  );
}

export function Controls(props: Props): ReactNode {
  const { model, set, field, yourData, isWithheld } = props;
  return (
    <div className="own-problem">
      {!isWithheld && (
        <Buttons>
          <Switch {...field('view')} />
          {yourData}
        </Buttons>
      )}
      <TableEditor {...props} />
      <Observe clue={model.clues[model.shown]!} index={model.shown} set={set} />
      {!isWithheld && <PriorSlider {...props} />}
    </div>
  );
}
