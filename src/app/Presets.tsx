import { memo, useMemo, type ReactNode } from 'react';
import { memoByObject } from '../math/memo';
import type { Preset } from '../panels/panel';
import { differingKeys, isMateriallySame, type Spec, type Values } from '../scenario/spec';
import { readValues } from '../scenario/valuesLink';
import { replaceValues } from '../store/actions';
import { navigate } from '../store/address';
import { useLab } from '../store/store';

/** What a laptop's sidebar has room for. */
const MAX_IN_ONE_COLUMN = 6;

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
  const opened = (index: number, now: Values): Values => {
    const { keeps } = presets[index]!;
    if (!keeps) return states[index]!;
    const isOwnWork = states.every((state) =>
      differingKeys(spec, state, now).some((key) => keeps.includes(key)),
    );
    return { ...states[index], ...(isOwnWork && Object.fromEntries(keeps.map((key) => [key, now[key]]))) };
  };
  const valuesIn = (state: ReturnType<typeof useLab.getState>): Values =>
    state.timelines[spec.id]!.now.values;
  const indexOf = memoByObject((now: Values) =>
    states.findIndex((_, index) => isMateriallySame(spec, opened(index, now), now)),
  );
  const current = useLab((state) => indexOf(valuesIn(state)));
  return (
    <fieldset
      className={presets.length > MAX_IN_ONE_COLUMN ? 'group minor presets many' : 'group minor presets'}
    >
      <legend>Try</legend>
      {presets.map(({ name, note }, index) => (
        <button
          key={name}
          type="button"
          aria-current={index === current || undefined}
          onClick={() => navigate(() => replaceValues(opened(index, valuesIn(useLab.getState()))))}
        >
          {name} <small>{note}</small>
        </button>
      ))}
    </fieldset>
  );
});
