import type { ReactNode } from 'react';
import { columnOf, type Data } from '../../scenario/data';
import type { Point } from '../../ui/chart/axis';
import type { Curve, Tag } from '../../ui/chart/curve';
import { CurvesOverData, dataHistogram, MAX_HANDLES } from '../../ui/chart/DataPoints';
import { Dots, Segments } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { sig } from '../../ui/format';
import type { Term } from './model';

/** Up to this many stems carry their height as a label. */
export const MAX_LABELS = 8;

interface CurvesAndStemsProps {
  data: Data;
  curves: readonly (Curve | false | null)[];
  tags: readonly (Tag | false | null)[];
  terms: readonly Term[];
  isLog: boolean;
}

/** A narrow chart has no room between its stems, so there only the outermost two get a label. */
function worthLabeling(terms: readonly Term[], widthInEm: number): readonly Term[] {
  if (terms.length > MAX_LABELS) return [];
  if (widthInEm > 30 || terms.length <= 2) return terms;
  const inOrder = terms.toSorted((a, b) => a.x - b.x);
  return [inOrder[0]!, inOrder.at(-1)!];
}

/**
 * Each point's stem up to the guess's curve.
 * In a crowd, no one could tell whose label is whose, so only some get one.
 */
export function CurvesAndStems({ data, curves, tags, terms, isLog }: CurvesAndStemsProps): ReactNode {
  const { x, y, box, em } = usePlot();
  const tipOf = (term: Term): Point => [term.x, isLog ? term.log : term.density];
  const tips = terms.map(tipOf);
  const stems = tips.map((tip): [Point, Point] => [[tip[0], 0], tip]);
  const labeled: Term[] = [];
  for (const term of worthLabeling(terms, (box.right - box.left) / em)) {
    const distanceTo = (other: Term): number =>
      Math.hypot(x(other.x) - x(term.x), y(tipOf(other)[1]) - y(tipOf(term)[1]));
    if (labeled.every((other) => distanceTo(other) > 2.8 * em)) labeled.push(term);
  }
  const isCrowd = terms.length > MAX_HANDLES;
  return (
    <>
      <Segments segments={stems} tone="posterior" weight={isCrowd ? 'faint' : 'thin'} />
      <CurvesOverData
        data={data}
        curves={curves}
        tags={[
          ...tags,
          ...labeled.map((term): Tag => ({
            at: tipOf(term),
            text: isLog ? sig(term.log) : term.density > 0 ? sig(term.density, 2) : 'almost 0',
            tone: 'posterior',
          })),
        ]}
        avoid={isCrowd ? [] : tips}
        avoidBars={isLog ? null : dataHistogram(columnOf(data))}
        avoidLines={isCrowd ? [] : stems}
      />
      {!isCrowd && <Dots points={tips} tone="posterior" size={0.26} />}
    </>
  );
}
