import { memo, type ReactNode } from 'react';
import { sum } from '../../math/arrays';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Dots } from '../../ui/chart/marks';
import { Figure } from '../../ui/Figure';
import { sig } from '../../ui/format';
import { categoryTone } from '../../ui/tone';
import type { Built } from './built';
import { Cloud } from './Cloud';
import { stripShare } from './LineView';
import type { Props } from './model';

type PickProps = Pick<Props, 'values' | 'model'> & { built: Built };

/** The weights laid end to end from 0 to 1, and the uniform numbers that picked the points' components. */
function Picks({ built: { gaussians, sample }, model }: PickProps): ReactNode {
  const { picks, sources } = sample;
  const lastPick = picks.at(-1);
  const heights = picks.map((_, row) => 0.85 * stripShare(row));
  const weights = gaussians.map(({ weight }) => weight);
  const edge = (k: number): number => sum(weights.slice(0, k));
  const story =
    lastPick === undefined
      ? 'Sample a point: a random number from 0 to 1 picks its component.'
      : `For the last point, the random number ${sig(lastPick)} picked component ${sources.at(-1)! + 1}. That Gaussian then gave the ringed point.`;
  return (
    <Figure
      title="First the component, then the point"
      hint={story}
      description="The weights, laid end to end from 0 to 1."
    >
      <Chart x={{ domain: [0, 1] }} y={{ domain: [0, 1], ticks: [] }}>
        <Cloud xs={picks} ys={heights} shades={model.picture.shades} />
        <Curves
          curves={weights.map((_, k) => ({
            points: [
              [edge(k), 0],
              [edge(k), 1],
              [edge(k + 1), 1],
              [edge(k + 1), 0],
            ],
            tone: categoryTone(k),
            weight: 'thin',
            isFilled: true,
          }))}
          tags={weights.map(
            (weight, k) =>
              weight >= 0.06 && {
                at: [edge(k) + weight / 2, 0.87],
                text: `${k + 1}`,
                tone: categoryTone(k),
                isCentered: true,
              },
          )}
        />
        <Dots
          points={lastPick === undefined ? [] : [[lastPick, heights.at(-1)!]]}
          tone="ink"
          shape="ring"
          size={0.45}
        />
      </Chart>
    </Figure>
  );
}

/** The picks do not depend on means, spreads or the probe, so it sits out their drags. */
export const PickFigure = memo(Picks, (a, b) =>
  (['weights', 'draws', 'seed'] as const).every((key) => a.values[key] === b.values[key]),
);
