import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../../panels/list';
import { loadParts } from '../../../panels/loadParts';
import { grade } from '../../../panels/question';
import { readLink } from '../../../scenario/link';
import { NO_JOB } from '../../../ui/job/useJob';
import { readContents, writeContents } from '../fileFormat';
import { BUILT_IN } from './list';

function numbersIn(text) {
  return [...text.matchAll(/(\d+(?:\.\d+)?)(%?)/g)].map(
    ([, digits, percent]) => Number(digits) / (percent ? 100 : 1),
  );
}

async function posed(link) {
  const { panel, values, ask } = readLink(link, CATALOG).link.scenario;
  const { model, questions } = await loadParts(panel);
  return { values, question: questions.find(({ readout }) => readout === ask), model: model(values, NO_JOB) };
}

test('the Euclidean distance does not pass for the Mahalanobis one', async () => {
  const { link } = BUILT_IN.flatMap(({ scenes }) => scenes).find((one) => one.link.includes('mahalanobis'));
  const { values, question, model } = await posed(link);
  const [across, up] = values.probe;
  expect(grade(question, model, values, across ** 2 + up ** 2).kind).toBe('slip');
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
      const { values, question, model } = await posed(link);
      const isAnswer = (number) => grade(question, model, values, number).kind === 'right';
      expect(numbersIn(revealed).some(isAnswer)).toBe(true);
      expect(numbersIn(caption).some(isAnswer)).toBe(false);
    },
  );

  test('is within the limits of a file', () => {
    const subject = { lesson: { title, scenes } };
    expect(readContents(writeContents({ subject, tables: new Map() })).subject).toEqual(subject);
  });
});
