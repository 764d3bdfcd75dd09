import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../../panels/list';
import { loadParts } from '../../../panels/loadParts';
import { readLink } from '../../../scenario/link';
import { NO_JOB } from '../../../ui/job/useJob';
import { readGuess } from '../../practice/guess';
import { problemOf } from '../../practice/problem';
import { judge } from '../../practice/verdict';
import { readContents, writeContents } from '../fileFormat';
import { BUILT_IN } from './list';

const numbersIn = (text) => text.match(/\d+(\.\d+)?%?/g) ?? [];

/** The verdict on any guess at a scene's question. */
async function judgeOf(link) {
  const { panel, values, ask } = readLink(link, CATALOG).link.scenario;
  const parts = await loadParts(panel);
  const question = parts.questions.find(({ readout }) => readout === ask);
  const problem = problemOf(parts, question, parts.model(values, NO_JOB), values);
  return (text) => judge(problem, readGuess(text).guess).kind;
}

test('the Euclidean distance does not pass for the Mahalanobis one', async () => {
  const { link } = BUILT_IN.flatMap(({ scenes }) => scenes).find((one) => one.link.includes('mahalanobis'));
  const [across, up] = readLink(link, CATALOG).link.scenario.values.probe;
  expect((await judgeOf(link))(String(across ** 2 + up ** 2))).toBe('slip');
});

describe.each(BUILT_IN)('$name', ({ title, scenes }) => {
  test.each(scenes)('$link opens with no problem', ({ link, revealed }) => {
    const read = readLink(link, CATALOG);
    expect(read.problems).toEqual([]);
    expect(read.link.scenario.ask !== null).toBe(revealed !== '');
  });

  test.each(scenes.filter(({ revealed }) => revealed))(
    '$link asks a real question, and gives its answer only after Reveal',
    async ({ link, caption, revealed }) => {
      const verdictOn = await judgeOf(link);
      const isAnswer = (number) => verdictOn(number) === 'right';
      expect(numbersIn(revealed).some(isAnswer)).toBe(true);
      expect(numbersIn(caption).some(isAnswer)).toBe(false);
    },
  );

  test('is within the limits of a file', () => {
    const subject = { lesson: { title, scenes } };
    expect(
      readContents([...writeContents({ subject, tables: new Map(), missing: [] })].join('')).subject,
    ).toEqual(subject);
  });
});
