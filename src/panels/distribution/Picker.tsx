import { memo, useState, type ReactNode } from 'react';
import { times } from '../../math/arrays';
import { density } from '../../math/distributions/distribution';
import { plotRange } from '../../math/distributions/summaries';
import { pathThrough, px } from '../../ui/chart/plot';
import { Dialog } from '../../ui/Dialog';
import { exampleOf, withFamily } from './edits';
import { FAMILIES, FAMILY_IDS } from './families/list';
import { FAMILY_NAMES, type FamilyId } from './inputs';
import type { Props } from './model';

const [WIDTH, HEIGHT] = [72, 30];

/** A family's example, drawn small. */
function Sketch({ id }: { id: FamilyId }): ReactNode {
  const distribution = FAMILIES[id].distribution(exampleOf(id));
  const { isDiscrete } = distribution;
  const [low, high] = plotRange(distribution);
  const count = isDiscrete ? Math.min(13, high - low + 1) : WIDTH;
  const heights = times(count, (i) =>
    density(distribution, low + (isDiscrete ? i : (high - low) * ((1.1 * i) / (count - 1) - 0.05))),
  );
  const top = Math.max(...heights);
  const points = heights.map(
    (height, i) => [(WIDTH * (i + 0.5)) / count, HEIGHT - ((HEIGHT - 2) * height) / top] as const,
  );
  return (
    <svg
      className={isDiscrete ? 'sketch stems' : 'sketch'}
      viewBox={`0 0 ${WIDTH} ${HEIGHT + 1}`}
      aria-hidden="true"
      data-tone="posterior"
    >
      <path
        d={
          isDiscrete
            ? points.map(([x, y]) => `M${px(x)} ${HEIGHT}V${px(y)}`).join('')
            : pathThrough([[0, HEIGHT], ...points, [WIDTH, HEIGHT]])
        }
      />
    </svg>
  );
}

const GROUPS = [...new Set(FAMILY_IDS.map((id) => FAMILIES[id].group))];

export const Picker = memo(function Picker({
  family,
  set,
}: {
  family: FamilyId;
  set: Props['set'];
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [pointed, setPointed] = useState<FamilyId | null>(null);
  return (
    <>
      <button type="button" className="family-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Sketch id={family} />
        <b>{FAMILY_NAMES[family]}</b> <span>Change…</span>
      </button>
      {isOpen && (
        <Dialog title="Choose a family" className="family-picker" onClose={() => setOpen(false)}>
          <form method="dialog" onPointerLeave={() => setPointed(null)}>
            {GROUPS.map((group) => (
              <fieldset key={group} className="group">
                <legend>{group}</legend>
                <div>
                  {FAMILY_IDS.filter((id) => FAMILIES[id].group === group).map((id) => (
                    <button
                      key={id}
                      aria-current={id === family}
                      onClick={() => set((values) => withFamily(values, id))}
                      onPointerEnter={() => setPointed(id)}
                      onFocus={() => setPointed(id)}
                    >
                      <Sketch id={id} />
                      {FAMILY_NAMES[id]}
                    </button>
                  ))}
                </div>
              </fieldset>
            ))}
          </form>
          <p className="note">
            <b>{FAMILY_NAMES[pointed ?? family]}.</b> {FAMILIES[pointed ?? family].story}
          </p>
        </Dialog>
      )}
    </>
  );
});
