import { memo, useMemo, type ReactNode } from 'react';
import type { Preset } from '../panels/panel';
import { materialDifferences, type Spec } from '../scenario/spec';
import { readValues } from '../scenario/valuesLink';
import { replaceValues } from '../store/actions';
import { navigate } from '../store/address';
import { useLab } from '../store/store';

export const Presets = memo(function Presets({
  spec,
  presets,
}: {
  spec: Spec;
  presets: readonly Preset[];
}): ReactNode {
  const catalog = useLab((state) => state.catalog);
  const states = useMemo(
    () => presets.map(({ link }) => readValues(new URLSearchParams(link), spec, catalog).values),
    [presets, spec, catalog],
  );
  const current = useLab((state) =>
    states.findIndex(
      (values) => materialDifferences(spec, values, state.timelines[spec.id]!.now.values).length === 0,
    ),
  );
  return (
    <fieldset className="group minor presets">
      <legend>Try</legend>
      {presets.map(({ name, note }, index) => (
        <button
          key={name}
          type="button"
          aria-current={index === current || undefined}
          onClick={() => navigate(() => replaceValues(states[index]!))}
        >
          {name} <small>{note}</small>
        </button>
      ))}
    </fieldset>
  );
});
