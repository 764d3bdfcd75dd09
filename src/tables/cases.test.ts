import { readFileSync } from 'node:fs';
import { mean, sum } from 'd3-array';
import { expect, test } from 'vitest';
import tidy from './cases/tables.json';
import untidy from './cases/untidy.json';
import { openSource } from './reader';

const WANTS = {
  gaussian: { kind: 'numbers', minColumns: 1, maxColumns: 1 },
  dirichlet: { kind: 'categories' },
  beta: { kind: 'flips' },
};

/** The readouts that the cases name. Beta opens with a Beta(2, 2) prior. */
function readoutsOf({ columns: [x] = [], counts = [], heads, tails }) {
  return {
    ...(x && { n: x.length, mean: mean(x), variance: mean(x, (value) => (value - mean(x)) ** 2) }),
    ...Object.fromEntries(counts.map((count, index) => [`mle-${index + 1}`, count / sum(counts)])),
    'posterior-alpha': 2 + heads,
    'posterior-beta': 2 + tails,
  };
}

test.each([...tidy, ...untidy])(
  '$name on $link',
  async ({ link, file, column, shows, orAsks, alert, expect: expected }) => {
    const want = WANTS[/\w+/.exec(link)[0]];
    const reader = await openSource(readFileSync(new URL(`cases/${file}`, import.meta.url)));
    if (alert) return expect(reader.read(want).taken).toBeUndefined();

    // Where a question is allowed, one of its answers must lead to the right values.
    const readings = (choices) => {
      const { outline, question, taken, refusal } = reader.read(want, choices);
      if (question) {
        expect(orAsks, question.text).toBe(true);
        expect(question.text).toMatch(/\?$/);
        // A wrong encoding is asked about again, so only the first is followed.
        const answers = question.answers.slice(0, /encoding/.test(question.text) ? 1 : undefined);
        return answers.flatMap((answer) => readings(answer.choices));
      }
      const place = outline.names.indexOf(column);
      if (place >= 0 && !choices.columns) return readings({ ...choices, columns: [place] });
      return [
        {
          refusal,
          column: column && outline.names[place],
          text: JSON.stringify(taken),
          ...readoutsOf(taken?.values ?? {}),
        },
      ];
    };
    const close = Object.entries(expected).map(([name, value]) => [name, expect.closeTo(value, 7)]);
    expect(readings({})).toContainEqual(
      expect.objectContaining({
        column,
        text: expect.stringContaining(shows ?? ''),
        ...Object.fromEntries(close),
      }),
    );
  },
);
