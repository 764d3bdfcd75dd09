import { useMemo, useState, type ReactNode } from 'react';
import type { OnChange } from '../../scenario/change';
import type { Quantity } from '../../scenario/inputs';
import { columnOf, type Data } from '../../scenario/data';
import { dataRanges } from '../../ui/controls/dataRanges';
import { Slider } from '../../ui/controls/Slider';
import { rangesOf, standIn, type Ranges } from './summaryRanges';

/** Slider ranges in the units of the points, or of a summary that stands in for them with this `mean`. */
export function useSampleRanges(data: Data, mean: number | null, sd: number | null): Ranges {
  const [kept, keep] = useState<readonly [mean: number, sd: number] | null>(null);
  const summary = mean === null || sd === null ? null : standIn(kept, mean, sd);
  if (summary !== kept) keep(summary);
  return useMemo(() => (summary ? rangesOf(summary) : dataRanges(columnOf(data))), [data, summary]);
}

interface SummaryField {
  name: 'sample-size' | 'sample-mean' | 'sample-sd';
  input: { inner: Quantity };
  value: number | null;
  onChange: OnChange<number | null>;
}

/** The sliders of a summary of the points. They show only while there is one. */
export function SummarySliders({ fields, ranges }: { fields: SummaryField[]; ranges: Ranges }): ReactNode {
  const rangeOf = { 'sample-size': undefined, 'sample-mean': ranges.position, 'sample-sd': ranges.spread };
  return fields.map(
    ({ name, input, value, onChange }) =>
      value !== null && (
        <Slider
          key={name}
          {...{ name, value, onChange }}
          input={input.inner}
          tone="data"
          range={rangeOf[name]}
        />
      ),
  );
}
