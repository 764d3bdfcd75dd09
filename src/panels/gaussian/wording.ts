import { resolved, short, sig, withoutNoise } from '../../ui/format';
import type { Model } from './model';

/** Log-likelihoods are compared by their difference, so a large one keeps its tenths. */
export function showLog(value: number | null): string {
  if (value === -Infinity) return '<−10³⁰⁸';
  return value !== null && Math.abs(value) < 1e5 ? resolved(value, 1, 4) : sig(value, 4);
}

/** To the digits that the data supports: a mean is known to about σ/√N. */
export function showMean(fit: Model['fit']): string {
  return fit?.sd ? resolved(fit.mean, fit.sd / Math.sqrt(fit.n)) : short(fit && fit.mean, 15);
}

export function showSum({ n, sum, fit }: Model): string {
  return short(withoutNoise(sum, n * (fit?.sd ?? 0)), 12);
}
