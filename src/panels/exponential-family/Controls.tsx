import type { ReactNode } from 'react';
import { Select } from '../../ui/controls/Choices';
import { Button, Buttons, Group } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { withFamily, withNatural } from './edits';
import type { Props } from './model';
import { forBox } from './wording';

/** Past this many natural parameters, only the one that is followed has a slider. */
const MOST_SLIDERS = 2;
const MOST_PRESENTED_COUNTS = 6;

function Natural({ values, model, set }: Props): ReactNode {
  const { parameters, family } = model;
  const isLong = parameters.length > MOST_SLIDERS;
  return (
    <>
      {parameters.map(
        ({ eta, variance, names: { symbol, input, label, range } }, i) =>
          (!isLong || i === model.index) && (
            <Slider
              key={`${values.family} ${i}`}
              name={`eta-${i + 1}`}
              {...{ symbol, input, label, range }}
              tone="posterior"
              // A chance near 1 has lost the last digits of its log-odds.
              value={
                family.hasChances
                  ? Number(eta.toFixed(6)) + 0
                  : forBox(eta, Math.min(Math.abs(eta), variance ** -0.5))
              }
              onChange={(to) => set(withNatural(model, i, to))}
            />
          ),
      )}
      {(isLong || (parameters.length > 1 && values.view !== 'distribution')) && (
        <Select
          name="along"
          input={{
            label: 'Follow',
            options: Object.fromEntries(parameters.map(({ names }, i) => [i + 1, names.symbol])),
          }}
          value={String(model.index + 1)}
          onChange={(to) => set({ along: Number(to) })}
        />
      )}
    </>
  );
}

function whyNoFit({ estimate, isAttained }: Props['model']): string | false {
  if (!estimate) return 'There is no data to fit.';
  return !isAttained && 'For this data the likelihood has no maximum at a finite η.';
}

export function Controls(props: Props): ReactNode {
  const { values, model, field, set, isWithheld } = props;
  const { UsualControls, DataControls } = model.family;
  const ending = model.parameters.length > 1 ? 's' : '';
  return (
    <>
      <Select {...field('family')} onChange={(family) => set(withFamily(values, family))} />
      {!isWithheld && (
        <Group title={`Natural parameter${ending}`}>
          <Natural {...props} />
        </Group>
      )}
      <Group title={`Usual parameter${ending}`}>
        <UsualControls {...props} />
      </Group>
      <Group title="Data" minor={model.parameters.length >= MOST_PRESENTED_COUNTS}>
        <DataControls {...props} />
        <Buttons>
          {!isWithheld && (
            <Button whyNot={whyNoFit(model)} onClick={() => set(model.estimate!)}>
              Fit to the data
            </Button>
          )}
          {props.yourData}
        </Buttons>
      </Group>
    </>
  );
}
