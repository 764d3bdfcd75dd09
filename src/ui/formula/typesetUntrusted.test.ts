// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { typesetUntrusted } from './typesetUntrusted';

// KaTeX refuses a page with no doctype, as it loads.
vi.hoisted(() => Object.defineProperty(document, 'compatMode', { value: 'CSS1Compat' }));

const nested = (open, close, depth) => `${open.repeat(depth)}x${close.repeat(depth)}`;

test.each([
  String.raw`\hat\mu = \frac{1}{N}\sum_{n=1}^N x_n`,
  String.raw`\exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right)`,
  String.raw`\begin{pmatrix} a & b \\ c & d \end{pmatrix}`,
  String.raw`\begin{alignedat}{2} a &= b & c &= d \end{alignedat}`,
  String.raw`\{`.repeat(20),
  nested('x^{', '}', 10),
])('%s is typeset', (tex) => {
  const host = document.createElement('span');
  expect(typesetUntrusted(tex, host)).toBe(true);
  expect(host.querySelector('.katex annotation').textContent).toBe(tex);
});

test.each([
  nested('x^{', '}', 11),
  nested('x^{', '}', 150),
  nested('x^{%}\n', '}', 11),
  nested('\\left(', '\\right)', 11),
  `${'\\Huge\\tiny'.repeat(95)} x`,
  String.raw`\begin{alignedat}{99999999} a \end{alignedat}`,
  String.raw`\begin {aligned at}{9e9} a \end{alignedat}`,
  String.raw`\def\a#1{\a{#1#1}}\a x`,
  String.raw`\frac{1`,
])('math past a limit is refused, and leaves nothing on the page: %#', (tex) => {
  const host = document.createElement('span');
  expect(typesetUntrusted(tex, host)).toBe(false);
  expect(host.childNodes).toHaveLength(0);
});
