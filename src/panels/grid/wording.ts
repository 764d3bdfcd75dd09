import { short, sig, withoutNoise } from '../../ui/format';
import type { Model } from './model';

/** A point of the grid, with just enough digits to tell it from its neighbors. */
export function pointText({ step }: Model, point: number): string {
  const digits = Math.ceil(Math.log10(Math.max(1, Math.abs(point) / step))) + 3;
  return short(withoutNoise(point, step), Math.min(15, digits));
}

/** The number with this log, even where a double cannot hold it: "3.20e−451". */
export function textFromLog(log: number): string {
  if (Math.abs(log) < 700 || log === -Infinity) return short(Math.exp(log), 3);
  if (Math.abs(log) > 1e12) return `exp(${sig(log)})`;
  const power = Math.floor(log / Math.LN10);
  return `${sig(Math.exp(log - power * Math.LN10))}e${String(power).replace('-', '−')}`;
}

/** Why there is no posterior. */
export function whyNone({ update }: Model): string {
  if (!update) return 'not worked out yet';
  return update.alone ? 'the prior rules out the data' : 'no point allows the data';
}
