import type { ReactNode } from 'react';
import { Handle } from '../../ui/chart/Handle';
import { inFull } from '../../ui/format';
import { withEndDragged } from './edits';
import type { Props } from './model';

export function Ends({
  values,
  model,
  set,
  heights,
}: Props & { heights: Record<'low' | 'high', number> }): ReactNode {
  return (['low', 'high'] as const).map((end) => {
    const x = values[end];
    return (
      x !== null && (
        <Handle
          key={end}
          at={[x, heights[end]]}
          along="x"
          tone="posterior"
          label={end === 'low' ? 'Lower end of the range' : 'Upper end of the range'}
          valueText={inFull(x)}
          isWhole={model.distribution.isDiscrete}
          onMove={([to]) => set((now) => withEndDragged(now, end, to))}
        />
      )
    );
  });
}
