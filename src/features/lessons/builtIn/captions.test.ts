import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../../panels/list';
import { solve } from '../../../panels/solve.testing';
import { readLink } from '../../../scenario/link';
import { readGuess } from '../../practice/guess';
import { problemOf } from '../../practice/problem';
import { judge } from '../../practice/verdict';
import { BUILT_IN } from './list';
import STEP_TITLES from './stepTitles.json';

/** The numbers of a caption that are neither an input nor a readout of its screen, worked out from the inputs. */
const WORKED = {
  'tutorial/joint': [0.875],
  'crash-course/two-peaks': [2 + 1],
  'tutorial/retest': [0.875 / 0.025],
  'tutorial/variance': [(2 - 5) ** 2, (9 - 5) ** 2],
  'tutorial/die-maximum': [4 + 10 + 6],
  'tutorial/lagrangian-worked': [4 + 10 + 6],
  'crash-course/three-heads': [1 + 3, 2 + 3],
  'crash-course/firm-prior': [51 + 51 + 7 + 3],
  'crash-course/predict': [2 + 2 + 7 + 3],
  'crash-course/unseen-face': [3 + 0 + 2 + 5 + 1 + 3, 6 * 1],
  'crash-course/short-axis': [3 ** 2 + 3 ** 2],
  'probability/guess': [2000, 2000 * 0.02, 2000 * 0.02 * 0.9, 2000 * 0.98 * 0.05, 2000 * (0.018 + 0.049)],
  'probability/bowls': [30 / 40, 20 / 40],
  'probability/binomial': [2 ** 10, (10 * 9) / 2, 45 + 10 + 1, 1024 / 56],
  'probability/poisson': [100, (10 * 0.3) / 100],
  // SciPy: 2 * norm.sf(1.96)
  'probability/heavy-tails': [0.0499958],
  'likelihood/best-variance': [(2 - 5) ** 2, (3 - 5) ** 2, (9 - 5) ** 2],
  'likelihood/log-odds': [1 - 0.75],
  'likelihood/match': [(1 + 4 + 2 + 5 + 3) / 5],
  'priors/four-heads': [3 + 3 + 4],
  'priors/five-coins': [3 ** 2, 4 ** 2, 2 ** 2, 0 + 1 + 4, 0 + 1 + 4 + 9 + 16],
  'priors/two-groups': [1 + 11, 1 + 5, 2 + 11 + 7],
  'priors/die': [5 + 2 + 0],
  'priors/noisy-mean': [1 + 2],
};

/** Without powers, subscripts and the name of a button. */
const numbersIn = (text) => text.replace(/[_^]\d|Flip 10/g, '').match(/\d+(,\d{3})*(\.\d+)?%?/g) ?? [];

function isRoundingOf(written, value) {
  const decimals = /\.(\d+)/.exec(written)?.[1].length ?? 0;
  const scaled = Math.abs(value) * (written.endsWith('%') ? 100 : 1);
  return Number(scaled.toFixed(decimals)) === Number.parseFloat(written.replaceAll(',', ''));
}

/** The verdict on any guess at a scene's question. */
async function judgeOf(link) {
  const { parts, model, values } = await solve(link);
  const { ask } = readLink(link, CATALOG).link.scenario;
  const question = parts.questions.find(({ readout }) => readout === ask);
  const problem = problemOf(parts, question, model, values);
  return (text) => judge(problem, readGuess(text).guess).kind;
}

test('the Euclidean distance does not pass for the Mahalanobis one', async () => {
  const { link } = BUILT_IN.flatMap(({ scenes }) => scenes).find(({ id }) => id === 'short-axis');
  const [across, up] = readLink(link, CATALOG).link.scenario.values.probe;
  expect((await judgeOf(link))(String(across ** 2 + up ** 2))).toBe('slip');
});

describe.each(BUILT_IN)('$name', ({ name, scenes }) => {
  const screens = scenes.filter(({ link }) => link);

  test.each(screens)(
    'every number in the caption of $id is right',
    async ({ id, link, caption, revealed }) => {
      const { numbers } = await solve(link);
      const inputs = numbersIn(link.replace(/working=\d+/, '').replaceAll(',', ' ')).map(Number);
      const worked = WORKED[`${name}/${id}`] ?? [];
      // 0, 1 and 2 are part of many a formula.
      const known = [0, 1, 2, ...inputs, ...worked, ...Object.values(numbers).filter(Number.isFinite)];
      const isKnown = (written) => known.some((value) => isRoundingOf(written, value));
      expect(numbersIn(`${caption} ${revealed}`).filter((written) => !isKnown(written))).toEqual([]);
    },
  );

  test.each(screens.filter(({ revealed }) => revealed))(
    '$id asks a real question, and gives its answer only after Reveal',
    async ({ link, caption, revealed }) => {
      const verdictOn = await judgeOf(link);
      const isAnswer = (number) => verdictOn(number) === 'right';
      expect(numbersIn(revealed).some(isAnswer)).toBe(true);
      expect(numbersIn(caption).some(isAnswer)).toBe(false);
    },
  );

  test('each step of the working is the one that its scene means', async () => {
    const titles = {};
    for (const { id, link } of screens) {
      const { working } = readLink(link, CATALOG).link.scenario;
      if (!working) continue;
      const { parts, model, values } = await solve(link);
      titles[id] = parts.steps(model, values)[working - 1]?.title;
    }
    expect(titles).toEqual(STEP_TITLES[name]);
  });
});
