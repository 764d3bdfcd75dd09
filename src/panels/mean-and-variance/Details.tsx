import type { ReactNode } from 'react';
import { niceRange, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Figure } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { exactPercent } from '../../ui/format';
import { Note } from '../../ui/Text';
import type { Props } from './model';

const SIZES = [3, 4, 5, 6, 8, 10, 14, 20, 30, 45, 70, 100, 200];

function Meeting({ values, model }: Props): ReactNode {
  const rows = SIZES.map((n) => ({ n, ...model.intervalsAt(n) }));
  const edge = (kind: 'ours' | 'classical', end: 0 | 1): Point[] =>
    rows.map((row) => [row.n, row[kind]![end]]);
  const ends = rows.flatMap(({ ours, classical }) => [...ours, ...classical!]);
  return (
    <Figure
      title={`Both ${exactPercent(values.level)} intervals for μ, as N grows`}
      hint="The average and the spread are kept as they are."
      description="With few points the prior sets the two intervals apart. With many they are nearly the same."
    >
      <Chart
        x={{ domain: [SIZES[0]!, SIZES.at(-1)!], log: true, label: 'Number of points N' }}
        y={{ domain: niceRange(Math.min(...ends), Math.max(...ends)) }}
      >
        <Curves
          curves={[
            { points: edge('classical', 0), tone: 'data' },
            { points: edge('classical', 1), tone: 'data', label: 'Classical t' },
            {
              points: [...edge('ours', 0), ...edge('ours', 1).reverse()],
              tone: 'posterior',
              isFilled: true,
              weight: 'faint',
            },
            { points: edge('ours', 1), tone: 'posterior' },
            { points: edge('ours', 0), tone: 'posterior', label: 'Credible' },
          ]}
        />
      </Chart>
    </Figure>
  );
}

export function Details(props: Props): ReactNode {
  return (
    <Fold title="When do the two intervals meet?" isLazy>
      {props.model.classical ? (
        <Meeting {...props} />
      ) : (
        <Note>The classical interval needs two points that differ.</Note>
      )}
    </Fold>
  );
}
