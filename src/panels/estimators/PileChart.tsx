import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { FEW_RUNS, type Pile } from '../../math/simulation/pile';
import { niceRange, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Bars, Dots } from '../../ui/chart/marks';
import { plural, sig } from '../../ui/format';
import { mistakeLines, Simulated, type Caption } from './marks';
import { simulatedMoments, type Props } from './model';
import { countTheory, densityTheory, extentOf, heapOf, outlineOf, type Heap } from './pileShapes';
import { estimateRange, rulerOf } from './ruler';
import { estimateText } from './wording';

function Estimates({ heap, pile }: { heap: Heap; pile: Pile }): ReactNode {
  const { start, step, each, heights } = heap;
  if (pile.runs > FEW_RUNS) return <Bars {...{ start, step, heights }} tone="data" look="light" gap={0.1} />;
  const dot = (bin: number, level: number): Point => [start + bin * step, (level + 0.5) * each];
  const points = Array.from(pile.counts).flatMap((count, bin) => times(count, (level) => dot(bin, level)));
  const newest = Math.floor((pile.newest - pile.low) / pile.width);
  const count = pile.counts[newest];
  return (
    <>
      <Dots points={points} tone="data" size={0.3} />
      <Dots points={count ? [dot(newest, count - 1)] : []} tone="ink" shape="ring" size={0.5} />
    </>
  );
}

export function pileCaption({ values, model }: Props): Caption {
  const { exact, simulated, setup } = model;
  const limitMark = setup.target.isAverage ? '; blue is their shape for large N' : '';
  const exactMark = setup.experiment.distribution(values.n) ? '; blue is the exact shape' : limitMark;
  return {
    title: `Estimates from ${plural(values.runs, 'sample')}`,
    hint:
      values.runs > FEW_RUNS
        ? `Each sample gives one estimate. Bars count where they land${exactMark}.`
        : `Each dot is one sample’s estimate, and the newest is ringed${exactMark}.`,
    description: `The estimates center on ${estimateText(exact.mean, model)}, with a standard deviation of ${sig(exact.sd)}.${simulated ? ` Those drawn average ${estimateText(simulated.mean, model)}.` : ''}`,
  };
}

export function PileChart(props: Props): ReactNode {
  const { values, model } = props;
  const { setup, picture, isStale } = model;
  const ruler = rulerOf(props);
  const { ghost } = ruler;
  const pile = picture?.pile.runs ? picture.pile : null;
  const heap = pile && heapOf(pile, setup, ruler);
  const ghostPile = ghost?.model.isStale ? null : ghost?.model.picture?.pile;
  const ghostHeap = ghost && ghostPile?.runs ? heapOf(ghostPile, ghost.model.setup, ruler) : null;
  const { isCount } = setup.experiment;
  const { curve, dots, peak } = isCount ? countTheory(props) : densityTheory(props, ruler);
  const tallest = Math.max(peak, ...(heap?.heights ?? []), ...(ghostHeap?.heights ?? []));
  const isFew = values.runs <= FEW_RUNS;
  const top = niceRange(0, Math.max(1.12 * tallest, isFew ? 1.4 * peak : 0), 8)[1];
  const places = [...extentOf(props, ruler), ...(ghost ? extentOf(ghost, ruler) : [])];
  const average = ruler.averageOf(setup)(values.n);
  const isBiased = model.exact.bias !== 0;

  return (
    <Chart
      x={{ domain: estimateRange(places, setup, 0.6 / values.n), label: ruler.label }}
      y={{
        domain: [0, top],
        ...(isFew ? { ticks: [] } : { label: isCount ? 'Probability of each bar' : 'Density' }),
      }}
    >
      <Simulated isStale={isStale}>
        {heap && <Estimates heap={heap} pile={pile} />}
        {pile && (
          <Dots
            points={[[ruler.at(simulatedMoments(pile, setup).mean), 0]]}
            tone="data"
            shape="triangle"
            size={0.42}
          />
        )}
      </Simulated>
      <Dots points={dots} tone="posterior" shape="diamond" size={dots.length > 20 ? 0.2 : 0.28} />
      <Curves
        curves={[
          ghost &&
            ghostHeap && {
              points: outlineOf(ghostHeap),
              tone: 'ghost',
              line: 'solid',
              weight: 'thin',
              label: ghost.label,
            },
          curve,
          ...mistakeLines(props, ruler, 'x'),
          {
            atX: average,
            tone: 'posterior',
            label: isBiased ? `Average ${estimateText(model.exact.mean, model)}` : undefined,
          },
          { atX: ruler.truth, tone: 'ink', line: 'dashed', label: isBiased ? 'Truth' : 'Average = truth' },
        ]}
      />
    </Chart>
  );
}
