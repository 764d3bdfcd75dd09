import type { ReactNode } from 'react';
import type { Curve } from '../../ui/chart/curve';
import type { Props } from './model';
import type { Ruler } from './ruler';

/** A view's words: the figure's title, how to read it, and what it shows now. */
export interface Caption {
  title: string;
  hint: string;
  description: string;
}

/**
 * Marks that come from the worker.
 * They dim while it is behind the inputs, and the exact curves beside them do not.
 */
export function Simulated({ isStale, children }: { isStale: boolean; children: ReactNode }): ReactNode {
  return <g className={isStale ? 'simulated stale' : 'simulated'}>{children}</g>;
}

/**
 * The student's slip as lines on the axis of estimates.
 * A spread stands either side of the average, and a squared error as its root, either side of the truth.
 */
export function mistakeLines({ mistake, model }: Props, { truth }: Ruler, along: 'x' | 'y'): Curve[] {
  if (!mistake) return [];
  const { readout, value, label } = mistake;
  const line = (offset: number): { atX: number } | { atY: number } =>
    along === 'x' ? { atX: truth + offset } : { atY: truth + offset };
  const eitherSide = (middle: number, right: number, wrong: number, note: string): Curve[] => [
    { ...line(middle - right), tone: 'posterior', weight: 'thin' },
    { ...line(middle - wrong), tone: 'mistake' },
    { ...line(middle + right), tone: 'posterior', weight: 'thin', label: `Answer${note}` },
    { ...line(middle + wrong), tone: 'mistake', label: `${label}${note}` },
  ];
  const { bias, sd, rootMse } = model.exact;
  if (readout === 'exact-mse') return eitherSide(0, rootMse, Math.sqrt(value), ' (root)');
  if (readout === 'exact-sd') return eitherSide(bias, sd, value, '');
  if (readout === 'exact-mean') return [{ ...line(value - model.truth), tone: 'mistake', label }];
  return readout === 'exact-bias' ? [{ ...line(value), tone: 'mistake', label }] : [];
}
