import type { ReactNode } from 'react';
import type { Point } from '../../ui/chart/axis';
import { Curves, type Curve, type Tag } from '../../ui/chart/Curves';
import { MAX_HANDLES } from '../../ui/chart/DataPoints';
import { Dots, Segments } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { sig } from '../../ui/format';
import type { Term } from './model';

/** Up to this many stems carry their term as a label. */
export const MAX_LABELS = 8;

interface CurvesAndStemsProps {
  curves: readonly (Curve | false | null)[];
  tag: Tag | null;
  terms: readonly Term[];
  isLog: boolean;
}

/** Each point's stem up to the guess's curve. In a crowd, no one could tell whose label is whose, so only some get one. */
export function CurvesAndStems({ curves, tag, terms, isLog }: CurvesAndStemsProps): ReactNode {
  const { x, y, em } = usePlot();
  const tipOf = (term: Term): Point => [term.x, isLog ? term.log : term.density];
  const tips = terms.map(tipOf);
  const labeled: Term[] = [];
  for (const term of terms.length > MAX_LABELS ? [] : terms) {
    const distanceTo = (other: Term): number =>
      Math.hypot(x(other.x) - x(term.x), y(tipOf(other)[1]) - y(tipOf(term)[1]));
    if (labeled.every((other) => distanceTo(other) > 2.8 * em)) labeled.push(term);
  }
  const isCrowd = terms.length > MAX_HANDLES;
  return (
    <>
      <Segments
        segments={tips.map((tip) => [[tip[0], 0], tip])}
        tone="posterior"
        weight={isCrowd ? 'faint' : 'thin'}
      />
      <Curves
        curves={curves}
        tags={[
          tag,
          ...labeled.map((term): Tag => ({ at: tipOf(term), text: sig(term.log), tone: 'posterior' })),
        ]}
        avoid={isCrowd ? [] : terms.map((term) => [term.x, y.domain[0]])}
      />
      {!isCrowd && <Dots points={tips} tone="posterior" size={0.26} />}
    </>
  );
}
