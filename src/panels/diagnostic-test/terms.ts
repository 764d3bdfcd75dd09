import { shortened } from '../../ui/chart/names';
import type { Values } from './inputs';

/** The words for the condition and the test. Each pair is over H: without the condition, then with it. */
export interface Terms {
  /** After "the chance of". */
  condition: string;
  test: string;
  /** After a plural subject, or "you". */
  are: readonly [string, string];
  /** After a singular subject. */
  is: readonly [string, string];
  people: readonly [string, string];
  /** After a number of people. */
  counted: readonly [string, string];
  /** Alone, as in a table. */
  names: readonly [string, string];
  question: string;
}

const INFECTION: Omit<Terms, 'test'> = {
  condition: 'infection',
  are: ['are healthy', 'are infected'],
  is: ['is healthy', 'is infected'],
  people: ['healthy people', 'infected people'],
  counted: ['healthy', 'infected'],
  names: ['Healthy', 'Infected'],
  question: 'Are you infected?',
};

export function termsOf(values: Values): Terms {
  const [condition, test] = [shortened(values.condition.trim()), shortened(values.test.trim()) || 'test'];
  if (!condition) return { ...INFECTION, test };
  return {
    condition,
    test,
    are: [`do not have ${condition}`, `have ${condition}`],
    is: [`is without ${condition}`, `has ${condition}`],
    people: [`people without ${condition}`, `people with ${condition}`],
    counted: ['without', `with ${shortened(condition, 16)}`],
    names: ['Without', `With ${condition}`],
    question: `Do you have ${condition}?`,
  };
}
