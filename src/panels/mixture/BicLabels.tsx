import type { ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { px, textWidth, usePlot } from '../../ui/chart/plot';
import { resolved, short } from '../../ui/format';
import { useHeld } from '../../ui/useHeld';
import type { BicPoint } from './sweep';

interface BicLabelsProps {
  sound: readonly BicPoint[];
  /** Once the sweep has ended. */
  best: BicPoint | undefined;
}

/**
 * Each value straight over its point, so that none can be taken for a neighbor's.
 * Where they do not fit, their excess over the lowest.
 */
export function BicLabels(props: BicLabelsProps): ReactNode {
  const { sound, best } = useHeld(props);
  const { x, y, em, box } = usePlot();
  const lowest = Math.min(...sound.map(({ bic }) => bic));
  const fit = (texts: readonly string[]): boolean =>
    texts.every((text) => textWidth(text, em) + 0.3 * em < x(2) - x(1));
  const inFull = sound.map(({ bic }) => resolved(bic, 1));
  const excesses = sound.map(({ bic }) => (bic > lowest ? `+${short(bic - lowest, 2)}` : ''));
  const texts = fit(inFull) ? inFull : excesses;
  const label = (key: number, { k, bic }: BicPoint, text: string, lines: number): ReactNode => {
    const half = textWidth(text, em) / 2;
    const at = { x: px(clamp(x(k), box.left + half, box.right - half)), y: px(y(bic) - lines * em) };
    return (
      <text key={key} className="label inert" data-tone="posterior" textAnchor="middle" {...at}>
        {text}
      </text>
    );
  };
  // Where even those crowd each other, every other one stands a line higher.
  const isCrowded = !fit(texts.slice(best?.k));
  return [
    ...sound.map(
      (one, i) => one.k !== best?.k && label(one.k, one, texts[i]!, isCrowded && one.k % 2 === 0 ? 2 : 1),
    ),
    // The line runs over the lowest point on both sides, so its label goes under it.
    best &&
      label(0, best, `Lowest${texts === inFull ? '' : `, K = ${best.k}`}: ${resolved(lowest, 1)}`, -1.4),
  ];
}
