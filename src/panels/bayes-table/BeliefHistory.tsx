import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import type { Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Reading, usePointer } from '../../ui/chart/Hover';
import { Dots } from '../../ui/chart/marks';
import { shortened } from '../../ui/chart/names';
import { usePlot } from '../../ui/chart/plot';
import { Figure } from '../../ui/Figure';
import { exactPercent, percent, plural, whole } from '../../ui/format';
import type { Model, Props } from './model';

const [MOST_LABELED, MOST_NAMED_TICKS, MOST_DOTTED] = [4, 4, 15];

function Pointing({ lines, names }: { lines: readonly Point[][]; names: readonly string[] }): ReactNode {
  const { x, y, em } = usePlot();
  const pointer = usePointer();
  if (!pointer) return null;
  const [nearest] = lines
    .flatMap((points, h) =>
      points.map((at) => ({ h, at, distance: Math.hypot(x(at[0]) - pointer[0], y(at[1]) - pointer[1]) })),
    )
    .filter(({ distance }) => distance < 3 * em)
    .sort((a, b) => a.distance - b.distance);
  if (!nearest) return null;
  const [count, chance] = nearest.at;
  // The history is in plain doubles, which cannot tell near certainty from certainty.
  const text = chance > 0.9999 ? 'over 99.99%' : chance < 1e-4 ? 'under 0.01%' : percent(chance);
  return (
    <Reading
      at={[x(count), y(chance)]}
      tone="posterior"
      text={`${names[nearest.h]}: ${text} after ${whole(count)}`}
    />
  );
}

/** A few observations are named along the axis, and more are counted. */
function axisOf({ clues, observations }: Model): Parameters<typeof Chart>[0]['x'] {
  if (observations > MOST_NAMED_TICKS) {
    const ticks = observations <= 10 ? times(observations + 1, Number) : undefined;
    return { domain: [0, observations], ticks, label: 'Observations' };
  }
  const seen = clues.flatMap((clue) =>
    clue.seen.map((y) => shortened(clue.outcomes[y]!, Math.floor(30 / observations))),
  );
  return {
    domain: [0, Math.max(1, observations)],
    ticks: times(observations + 1, Number),
    format: (count) => ['Prior', ...seen][count] ?? '',
  };
}

export function BeliefHistory({ model }: Props): ReactNode {
  const { history, names, observations, leaders, clues } = model;
  const lines = names.map((_, h) => history.map((stage): Point => [stage.observations, stage.belief[h]!]));
  const last = history.at(-1)?.belief ?? [];
  const labeled = last
    .map((_, h) => h)
    .sort((a, b) => last[b]! - last[a]!)
    .slice(0, MOST_LABELED);
  const x = axisOf(model);
  return (
    <Figure
      title={`Belief after each observation${clues.length > 1 ? ', clue by clue' : ''}`}
      description={`The chance of each hypothesis, from the prior through ${plural(observations, 'observation')}.`}
    >
      {/* A chart keeps its axes until their numbers change, and these ticks are words. */}
      <Chart
        key={x.ticks?.map((tick) => x.format?.(tick)).join()}
        x={x}
        y={{ domain: [0, 1], ticks: [0, 0.5, 1], format: exactPercent }}
      >
        <Curves
          curves={lines.map(
            (points, h) =>
              points.length > 0 && {
                points,
                tone: 'posterior',
                weight:
                  leaders.includes(h) && leaders.length === 1
                    ? 'heavy'
                    : labeled.includes(h)
                      ? 'thin'
                      : 'faint',
              },
          )}
          tags={labeled.map((h) => ({
            at: lines[h]!.at(-1)!,
            text: shortened(names[h]!, 14),
            tone: 'posterior',
          }))}
        />
        {observations <= MOST_DOTTED && (
          <Dots points={labeled.flatMap((h) => lines[h]!)} tone="posterior" size={0.22} />
        )}
        <Pointing lines={lines} names={names} />
      </Chart>
    </Figure>
  );
}
