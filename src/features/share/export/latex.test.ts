import fc from 'fast-check';
import katex from 'katex';
import { expect, test } from 'vitest';
import { raw, tex, toned } from '../../../ui/formula/tex';
import { latexOf } from './latex';

test.each([
  [tex`\frac{${7}}{${10}}=\data{${0.7}}`, String.raw`\frac{7}{10}=0.7`],
  [tex`\prior\alpha+\data m,\quad\allowbreak x=${toned('c1', 2)}`, String.raw`\alpha+ m,\quad x=2`],
  [tex`\mu^${12}`, String.raw`\mu^{12}`],
  [tex`${'79.5%'}`, String.raw`{79.5\%}`],
  [tex`${-1234567}`, String.raw`{-1{,}234{,}567}`],
  [tex`${-Infinity}`, String.raw`{-\infty}`],
  [tex`${2e-7}`, String.raw`{{2}{\times}10^{-7}}`],
  [tex`${'<1 × 10⁻³⁰⁸'}`, String.raw`{<1 \times 10^{-308}}`],
  [tex`${null}`, String.raw`{\text{undefined}}`],
  [tex`${'R&D_1 \\data{50%}'}`, String.raw`{\text{R\&D\_1 \textbackslash{}data\{50\%\}}}`],
  [tex`\text{at ${-3} for ${'a$b'}}=${-3}`, String.raw`\text{at {$-$3} for {a\$b}}={-3}`],
  [raw('{μ}+λx\\text{ for ω}'), String.raw`{\mu}+\lambda x\text{ for $\omega$}`],
  [tex`\{${1}\}`, String.raw`\{{1}\}`],
])('formula %# as LaTeX', (formula, expected) => {
  expect(latexOf(formula)).toBe(expected);
});

test('any label stays text, in math and in a text group', () => {
  const label = fc.string({ unit: fc.constantFrom(...String.raw`ab1\{}$&#_%^~<>|`.split('')), minLength: 1 });
  const holds = (typed) => {
    for (const formula of [tex`${`x${typed}`}`, tex`\text{${`x${typed}`}}`]) {
      const html = katex.renderToString(latexOf(formula), { output: 'html' });
      const shown = html
        .replace(/<[^>]*>/g, '')
        .replaceAll('&lt;', '<')
        .replaceAll('&gt;', '>')
        .replaceAll('&amp;', '&');
      expect(shown).toBe(`x${typed}`);
    }
  };
  fc.assert(fc.property(label, holds), { seed: 1, numRuns: 200 * Number(process.env.FUZZ ?? 1) });
});
