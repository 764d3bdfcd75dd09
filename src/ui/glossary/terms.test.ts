import { expect, test } from 'vitest';
import { splitAtTerms, TERMS } from './terms';

const found = (text) =>
  splitAtTerms(text).flatMap(({ text: words, term }) => (term ? [`${words}=${term.name}`] : []));

test('each term is marked once, as a whole word, and the longer one wins', () => {
  const text =
    'Maximum likelihood climbs the log-likelihood; a map is no MAP. Priors, priority, and one more prior.';
  expect(found(text)).toEqual([
    'Maximum likelihood=Maximum likelihood',
    'log-likelihood=Log-likelihood',
    'MAP=MAP',
    'Priors=Prior',
  ]);
  expect(
    splitAtTerms(text)
      .map((piece) => piece.text)
      .join(''),
  ).toBe(text);
});

test.each(TERMS)('$name is found by its own name, and has one sentence', ({ name, meaning }) => {
  expect(found(name)).toEqual([`${name}=${name}`]);
  expect(meaning).toMatch(/^[^.]+\.$/);
});
