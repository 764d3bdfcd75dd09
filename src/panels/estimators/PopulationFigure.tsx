import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { niceRange } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Figure } from '../../ui/Figure';
import { short } from '../../ui/format';
import type { Props } from './model';
import { pointRuler } from './ruler';

const STEPS = 120;

export function PopulationFigure({ values, model }: Props): ReactNode {
  const { population } = model.setup;
  const { at, isShifted } = pointRuler(values, model);
  const [low, high] = population.bulk;
  const zs = times(STEPS + 1, (i) => low + ((high - low) * i) / STEPS);
  const outline = zs.map((z) => [at(z), population.density(z)] as const);
  const top = 1.3 * Math.max(...outline.map(([, height]) => height));
  return (
    <Figure
      title="What one point is drawn from"
      description={`It is ${population.name} population, with a kurtosis of ${short(population.kurtosis)}.`}
    >
      <Chart
        x={{
          domain: niceRange(at(low), at(high), 12),
          label: isShifted ? 'x minus the true mean' : 'Value, x',
        }}
        y={{ domain: [0, top], ticks: [] }}
      >
        <Curves
          curves={[
            {
              points: [[at(low), 0], ...outline, [at(high), 0]],
              isFilled: true,
              tone: 'ink',
              weight: 'thin',
            },
            { atX: at(0), tone: 'ink', line: 'dashed', label: 'True mean' },
          ]}
        />
      </Chart>
    </Figure>
  );
}
