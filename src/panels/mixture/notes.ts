import type { Axis, Point } from '../../ui/chart/axis';
import type { Curve, Tag } from '../../ui/chart/curve';
import { percent, short } from '../../ui/format';
import type { Props } from './model';

/** Further lines and labels of the main figure. */
export type Note = Curve | Tag;

export function placeOf([across, up = 0]: readonly number[]): Point {
  return [across!, up];
}

/** Words at a place, which on one axis is a line. */
export function noteAt(at: readonly number[], text: string, tone: Tag['tone']): Note {
  return at.length === 1
    ? { atX: at[0]!, tone, weight: 'thin', label: text }
    : { at: placeOf(at), tone, text };
}

/**
 * A mean is marked where it lies and a variance by its square root.
 * Anything else is set against the truth in words.
 */
export function mistakeNotes({ mistake, model }: Props, axes: readonly Axis[], across: number): Note[] {
  if (!mistake) return [];
  const { readout, value, answer, label } = mistake;
  const lines = (right: number, wrong: number, name = 'Answer'): Note[] => [
    { atX: right, tone: 'posterior', label: name },
    { atX: wrong, tone: 'mistake', label },
  ];
  if (readout === 'overall-variance') {
    const mean = model.built!.overall.mean[0]!;
    return lines(mean + Math.sqrt(answer), mean + Math.sqrt(value), 'Mean + σ');
  }
  if (readout.includes('mean') && across === 0) return lines(answer, value);
  const text = /^(parameters|new-mean)/.test(readout) ? short : percent;
  const at =
    (model.built ?? model.known)?.probe.at ?? axes.map(({ domain: [low, high] }) => (low + high) / 2);
  return [noteAt(at, `${label}: ${text(value)}, not ${text(answer)}`, 'mistake')];
}
