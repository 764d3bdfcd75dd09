import { describe, expect, test } from 'vitest';
import { roundTo } from '../../math/simplest';
import { validate } from '../../scenario/validate';
import { NO_JOB } from '../../ui/job/useJob';
import { CATALOG } from '../../panels/list';
import { loadParts } from '../../panels/loadParts';
import { practiceScenario } from './practiceScenario';
import { grade } from '../../panels/question';

describe.each(CATALOG.specs)('#/$id', async (spec) => {
  const { model } = await loadParts(spec.id);
  const { questions } = await loadParts(spec.id);

  test('has two questions or more', () => {
    expect(questions.length).toBeGreaterThanOrEqual(2);
  });

  test.each(questions)(
    '$readout: problems are valid, the answer is accepted and each slip is named',
    (question) => {
      const prompts = new Set();
      for (let seed = 0; seed < 150; seed++) {
        const { values } = practiceScenario(spec, { model }, question, seed, CATALOG);
        const solved = model(values, NO_JOB);
        const judge = (guess) => grade(question, solved, values, guess);
        expect(validate(spec, values, values).problems).toEqual([]);
        prompts.add(question.prompt(values, solved) + String(values.data?.columns ?? ''));

        const answer = question.answer(solved);
        for (const guess of [answer, roundTo(answer, 3)]) expect(judge(guess)).toEqual({ kind: 'right' });
        expect(judge(3 * Math.abs(answer) + 1000).kind).toBe('wrong');
        for (const slip of question.slips) {
          expect(judge(roundTo(slip.value(solved, values), 3)).mistake?.id).toBe(slip.id);
        }
      }
      expect(prompts.size).toBeGreaterThan(5);
      expect([...prompts].find((prompt) => /NaN|undefined/.test(prompt))).toBeUndefined();
    },
  );
});

test.each([
  [0.2611940298507461, 0.26, 'right'],
  [0.2611940298507461, 0.3, 'wrong'],
  [0.7954545454545453, 0.8, 'right'],
  [0.7954545454545453, 0.79, 'right'],
  [0.7954545454545453, 0.75, 'wrong'],
  [0.0012933264355923435, 0.0013, 'right'],
  [0.0012933264355923435, 0, 'wrong'],
])('for %d, a guess of %d is %s', (answer, guess, kind) => {
  expect(grade({ answer: () => answer, slips: [] }, null, null, guess).kind).toBe(kind);
});
