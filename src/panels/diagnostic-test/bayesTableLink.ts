import { joinList } from '../../scenario/inputs';
import { writeLinkNumber } from '../../scenario/numberText';
import type { Values } from './inputs';
import { termsOf } from './terms';

/** 1 − p, without the floating-point dust of a short p: 0.025 for 0.975. */
function complement(p: number): number {
  return Number(p.toFixed(12)) === p ? Number((1 - p).toFixed(12)) : 1 - p;
}

/** The same problem in the Bayes table. */
export function bayesTableLink(values: Values): string {
  const { prevalence, sensitivity, specificity, results } = values;
  const numbers = (...list: number[]): string => list.map(writeLinkNumber).join();
  const query = new URLSearchParams({
    hypotheses: joinList(termsOf(values).names),
    prior: numbers(complement(prevalence), prevalence),
    clues: joinList([values.test.trim() || 'Test']),
    outcomes: 'Negative,Positive',
    likelihood: numbers(specificity, complement(specificity), complement(sensitivity), sensitivity),
    seen: numbers(...results.map((y) => y + 1)),
  });
  return `#/bayes-table?${query.toString().replaceAll('%2C', ',')}`;
}
