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

/** Marks that come from the worker. They dim while it is behind the inputs, and the exact curves beside them do not. */
export function Simulated({ isStale, children }: { isStale: boolean; children: ReactNode }): ReactNode {
  return <g className={isStale ? 'simulated stale' : 'simulated'}>{children}</g>;
}

/** The student's slip as lines on the axis of estimates. A squared error stands as its root, either side of the truth. */
export function mistakeLines({ mistake, model }: Props, { truth }: Ruler, along: 'x' | 'y'): Curve[] {
  if (!mistake) return [];
  const { readout, value, label } = mistake;
  const line = (offset: number): { atX: number } | { atY: number } =>
    along === 'x' ? { atX: truth + offset } : { atY: truth + offset };
  if (readout !== 'exact-mse')
    return [{ ...line(readout === 'exact-mean' ? value - model.truth : value), tone: 'mistake', label }];
  return [
    { ...line(-model.exact.rootMse), tone: 'posterior', weight: 'thin' },
    { ...line(-Math.sqrt(value)), tone: 'mistake' },
    { ...line(model.exact.rootMse), tone: 'posterior', weight: 'thin', label: 'Answer (root)' },
    { ...line(Math.sqrt(value)), tone: 'mistake', label: `${label} (root)` },
  ];
}
