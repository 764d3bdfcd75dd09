import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { CATALOG } from '../../panels/list';
import { loadParts } from '../../panels/loadParts';
import { validValues } from '../../panels/validValues.testing';
import { readLink } from '../../scenario/link';
import { validate } from '../../scenario/validate';
import { whenReadable } from '../../ui/controls/calculator';
import { NO_JOB } from '../../ui/job/useJob';
import cases from './answers.cases.json';
import { practiceScenario } from './practiceScenario';
import { hasAnswer, problemOf } from './problem';
import { verdictOn } from './verdict';

const FUZZ = Number(process.env.FUZZ ?? 1);

beforeAll(() => new Promise((resolve) => whenReadable('1+1', resolve)));

/** With a % sign where a bare number would be read as a percentage. */
const typed = (problem, value, digits) =>
  problem.answer.isProbability && value > 1
    ? `${(100 * value).toPrecision(digits)}%`
    : value.toPrecision(digits);

test.each(cases)('$guess is $verdict on $link', async ({ link, guess, verdict }) => {
  const { panel, values, ask } = readLink(link, CATALOG).link.scenario;
  const parts = await loadParts(panel);
  const question = parts.questions.find(({ readout }) => readout === ask);
  expect(verdictOn(problemOf(parts, question, parts.model(values, NO_JOB), values), guess).kind).toBe(
    verdict,
  );
});

describe.each(CATALOG.specs)('#/$id', async (spec) => {
  const parts = await loadParts(spec.id);

  test('has three questions or more', () => {
    expect(parts.questions.length).toBeGreaterThanOrEqual(3);
  });

  test.each(parts.questions)(
    '$readout: problems are valid, the answer is accepted and each slip is named',
    (question) => {
      const prompts = new Set();
      for (let seed = 0; seed < 60 * FUZZ; seed++) {
        const { values } = practiceScenario(parts, question, seed, CATALOG);
        const model = parts.model(values, NO_JOB);
        const problem = problemOf(parts, question, model, values);
        const answer = problem.answer.value;
        expect(validate(spec, values, values).problems).toEqual([]);
        prompts.add(question.prompt(values, model) + String(values.data?.columns ?? ''));

        for (const digits of [17, 3])
          expect(verdictOn(problem, typed(problem, answer, digits)).kind).toBe('right');
        expect(verdictOn(problem, String(-3 * Math.abs(answer) - 1e6)).kind).toBe('wrong');
        for (const { id, value } of problem.mistakes)
          expect(verdictOn(problem, typed(problem, value, 3)).mistake?.id).toBe(id);
      }
      expect(prompts.size).toBeGreaterThan(5);
      expect([...prompts].find((prompt) => /NaN|undefined/.test(prompt))).toBeUndefined();
    },
  );

  test('in any scenario, no exact slip is right, and the answer to three digits is never wrong', () => {
    const holds = (values) => {
      const model = parts.model(values, NO_JOB);
      for (const problem of parts.questions.map((question) => problemOf(parts, question, model, values))) {
        const { value: answer, scale } = problem.answer;
        // Next to the smallest doubles, rounding to three digits is itself inexact.
        if (!hasAnswer(problem) || (answer !== 0 && Math.abs(answer) < 1e-300)) continue;
        expect(verdictOn(problem, typed(problem, answer, 3)).kind).not.toBe('wrong');
        for (const { value } of problem.mistakes) {
          if (Math.abs(value - answer) <= 2e-9 * Math.max(Math.abs(answer), scale ?? 0)) continue;
          for (const text of [typed(problem, value, 17), `(${typed(problem, value, 17)})/1`])
            expect(verdictOn(problem, text).kind, `${problem.answer.name}: ${text}`).not.toBe('right');
        }
      }
    };
    fc.assert(fc.property(validValues(spec), holds), { seed: 5, numRuns: 60 * FUZZ });
  });
});

test.each([
  [0.2611940298507461, [], '0.26', 'right'],
  [0.2611940298507461, [], '26', 'right'],
  [0.2611940298507461, [], '26,1 %', 'right'],
  [0.2611940298507461, [], '0.3', 'close'],
  [0.2611940298507461, [], '0.27', 'wrong'],
  [0.7954545454545453, [], '80%', 'right'],
  [0.7954545454545453, [], '0.8', 'close'],
  [0.7954545454545453, [], '0.79', 'close'],
  [0.7954545454545453, [], '0.0875/0.11', 'right'],
  [0.7954545454545453, [], '100*0.0875/0.11', 'right'],
  [0.7954545454545453, [], '4/5', 'close'],
  [0.125, [], '12.9%', 'wrong'],
  [0.125, [], '0.13', 'right'],
  [0.125, [], '0.12', 'right'],
  [0.125, [], '1 in 8', 'right'],
  [0.084, [], '0.08', 'close'],
  [0.999, [], '100.5%', 'close'],
  [0.0012933264355923435, [], '0.0013', 'right'],
  [0.0012933264355923435, [], '0', 'wrong'],
  [9 / 14, [0.7], '0.7', 'slip'],
  [9 / 14, [2 / 3], '0.67', 'slip'],
  [9 / 14, [2 / 3], '0.7', 'wrong'],
  [0.5, [0.5], '0.5', 'right'],
  [1, [], '96%', 'wrong'],
  [0.102, [], '0.098', 'wrong'],
  [0.0996, [], '0.10', 'right'],
  [0.97, [1], '0.97', 'right'],
  [0.8, [1], '0.96', 'wrong'],
  [0.5, [0.5002], '5001/10000', 'close'],
])('for a chance of %d with slips %j, %s is %s', (value, slips, text, kind) => {
  const problem = {
    answer: { value, isProbability: true },
    mistakes: slips.map((slip) => ({ value: slip })),
  };
  expect(verdictOn(problem, text).kind).toBe(kind);
});

test.each([
  [1234.5, 0, '1230', 'close'],
  [1234.5, 0, '1200', 'close'],
  [104, 0, '100', 'close'],
  [10, 0, '9.5', 'wrong'],
  [-5.55e-17, 1, '0', 'right'],
  [1e9 + 1, 1, '1000000000', 'close'],
  [1e9 + 1, 1, '1000000002', 'close'],
])('for %d on a scale of %d, %s is %s', (value, scale, text, kind) => {
  expect(verdictOn({ answer: { value, scale }, mistakes: [] }, text).kind).toBe(kind);
});
