import type { ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import type { Weight } from '../../math/bayes/weight';
import { useSurface } from '../../ui/chart/Drawing';
import { nameWidth, shortened } from '../../ui/chart/names';
import { px } from '../../ui/chart/plot';
import type { Tone } from '../../ui/tone';

/** In units of the text size. */
export const [BAR, LINE] = [0.6, 1.25];

export type Span = readonly [from: number, to: number];

/** A length cut into pieces in proportion to a distribution. */
export function spansOf(shares: readonly Weight[], [from, to]: Span): Span[] {
  let end = from;
  return shares.map(({ value }) => [end, (end += value * (to - from))]);
}

/** A rectangle less a hairline on each side, which parts it from its neighbors. A sliver stays visible. */
export function tilePath([left, right]: Span, [top, bottom]: Span): string {
  if (right === left || bottom === top) return '';
  const inset = (length: number): number => clamp((length - 1) / 4, -0.25, 1);
  const [across, down] = [inset(right - left), inset(bottom - top)];
  return `M${px(left + across)} ${px(top + down)}H${px(right - across)}V${px(bottom - down)}H${px(left + across)}Z`;
}

interface Label {
  index: number;
  span: Span;
  half: number;
}

/** Centers for labels in order, pushed apart and kept within the ends; null if one then leaves its piece. */
function spread(labels: readonly Label[], [from, to]: Span): number[] | null {
  let edge = from;
  const centers = labels.map(
    ({ span, half }) => (edge = Math.max(edge, (span[0] + span[1]) / 2 - half) + 2 * half) - half,
  );
  edge = to;
  for (let i = labels.length - 1; i >= 0; i--) {
    centers[i] = Math.min(centers[i]!, edge - labels[i]!.half);
    edge = centers[i]! - labels[i]!.half;
  }
  const isAtHome = ({ span, half }: Label, i: number): boolean => {
    const slack = i === 0 || i === labels.length - 1 ? half : half / 3;
    return centers[i]! >= span[0] - slack - 0.5 && centers[i]! <= span[1] + slack + 0.5;
  };
  return edge >= from - 0.5 && labels.every(isAtHome) ? centers : null;
}

/** As many labels as there is room for, those of the widest pieces first. */
function placed(labels: readonly Label[], ends: Span): { index: number; x: number }[] {
  let kept: Label[] = [];
  for (const label of labels.toSorted((a, b) => px(b.span[1] - b.span[0]) - px(a.span[1] - a.span[0]))) {
    const tried = [...kept, label].sort((a, b) => a.index - b.index);
    if (spread(tried, ends)) kept = tried;
  }
  return spread(kept, ends)!.map((x, i) => ({ index: kept[i]!.index, x }));
}

interface StripProps {
  title: string;
  tone: Tone;
  shares: readonly Weight[];
  names: readonly string[];
  texts: readonly string[];
  across: Span;
  /** The top of the bar. */
  y: number;
  /** How many lines each label has, and whether they stand above the bar. */
  lines: 1 | 2;
  isAbove?: boolean;
}

/** A belief as one bar, cut into a piece for each hypothesis. */
export function Strip({
  title,
  tone,
  shares,
  names,
  texts,
  across,
  y,
  lines,
  isAbove,
}: StripProps): ReactNode {
  const { em } = useSurface();
  const spans = spansOf(shares, across);
  const words = names.map((name, h) =>
    lines === 1 ? [`${shortened(name, 14)}: ${texts[h]}`] : [shortened(name, 18), texts[h]!],
  );
  const labels = spans.map((span, index) => ({
    index,
    span,
    half: Math.max(...words[index]!.map((text) => nameWidth(text, em))) / 2 + 0.2 * em,
  }));
  const firstLine = y + (isAbove ? LINE * (1 - lines) - 0.35 : BAR + 1.05) * em;
  return (
    <g data-tone={tone}>
      <path className="bars" d={spans.map((span) => tilePath(span, [y, y + BAR * em])).join('')} />
      <text className="label" y={px(y + 0.6 * em)}>
        {title}
      </text>
      {placed(labels, across).map(({ index, x }) =>
        words[index]!.map((text, line) => (
          <text
            key={`${index} ${line}`}
            className="label"
            x={px(x)}
            y={px(firstLine + line * LINE * em)}
            textAnchor="middle"
          >
            {text}
          </text>
        )),
      )}
    </g>
  );
}
