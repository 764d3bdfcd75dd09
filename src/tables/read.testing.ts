import { expect } from 'vitest';
import { openSource } from './reader';

export const ONE = { kind: 'numbers', minColumns: 1, maxColumns: 1 };
export const [CATEGORIES, FLIPS, TWO_WAY] = [{ kind: 'categories' }, { kind: 'flips' }, { kind: 'two-way' }];
export const [GROUP_FLIPS, GROUP_COUNTS] = ['flips', 'counts'].map((outcome) => ({
  kind: 'groups',
  outcome,
}));

export const read = async (source, want, choices) => (await openSource(source)).read(want, choices);
export const valuesOf = (reading) => reading.taken?.values ?? reading.question ?? reading.refusal;
export const numbersOf = (reading) => [...(reading.taken?.values.columns[0] ?? [valuesOf(reading)])];
/** The reading that each answer leads to. */
export async function answersTo(source, want) {
  const { question } = await read(source, want);
  expect(question.text).toMatch(/\?$/);
  return Promise.all(question.answers.map(({ choices }) => read(source, want, choices)));
}
