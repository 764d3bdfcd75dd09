import type { ReactNode } from 'react';
import type { Tone } from '../tone';
import { useSurface } from './Drawing';
import { fitted } from './names';
import { px, textWidth } from './plot';

/** The height that each bar takes, in units of the text size. */
export const BAR_PITCH = 1.9;

export interface ChanceBar {
  label: string;
  tone: Tone;
  chance: number | null;
  text: string;
}

/** A few chances to compare, each a thin bar under its name and value, at the foot of a `Drawing`. */
export function ChanceBars({ bars }: { bars: readonly ChanceBar[] }): ReactNode {
  const { width, height, em } = useSurface();
  return bars.map(({ label, tone, chance, text }, index) => (
    <g
      key={tone}
      className="label"
      data-tone={tone}
      transform={`translate(0 ${px(height - (bars.length - index) * BAR_PITCH * em)})`}
    >
      <rect className="tint" y={1.5 * em} width={width} height={0.3 * em} />
      <rect className="bars" y={1.5 * em} width={px(Math.min(1, chance ?? 0) * width)} height={0.3 * em} />
      <text y={1.1 * em}>{fitted(label, width - textWidth(text, em) - em, em)}</text>
      <text x={width} y={1.1 * em} textAnchor="end">
        {text}
      </text>
    </g>
  ));
}
