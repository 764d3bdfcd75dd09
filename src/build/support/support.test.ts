import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scriptFaults } from './scriptFaults';
import { styleFaults } from './styleFaults';

const withoutPlace = (faults) => faults.map((fault) => fault.replace(/^.*:\d+: /, ''));

test('the scripts use only what the oldest browsers have', () => {
  const isForBrowsers = (file) => /\/src\/(?!(bench|build|server)\/)/.test(file.slice(process.cwd().length));
  expect(scriptFaults(resolve('tsconfig.json'), isForBrowsers)).toEqual([]);
});

test('the style sheets use only what the oldest browsers have, outside @supports', () => {
  const sheets = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.css'));
  expect(sheets).not.toEqual([]);
  expect(sheets.flatMap((file) => styleFaults(readFileSync(join('src', file), 'utf8'), file))).toEqual([]);
});

test('newer built-ins are found, and older ones of the same name are not', () => {
  const folder = mkdtempSync(join(tmpdir(), 'support-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compilerOptions = { lib: ['ESNext', 'DOM'], types: [], strict: true };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(
    join(folder, 'sample.ts'),
    `document.createElement('canvas').getContext('2d')?.reset();
    URL.canParse('a');
    new Intl.Segmenter('en');
    Object.groupBy([1], String);
    new Set().union(new Set());
    document.body.showPopover();
    requestIdleCallback(() => {});
    new Map().keys().toArray();
    document.createElement('form').reset();
    ({ canParse: [1].toSorted().at(-1) }).canParse;`,
  );
  expect(withoutPlace(scriptFaults(join(folder, 'tsconfig.json'), () => true))).toEqual([
    'reset is not in safari 16.4, safari_ios 16.4',
    'canParse is not in chrome 111, safari 16.4, safari_ios 16.4',
    'Segmenter is not in firefox 115',
    ...['groupBy', 'union', 'showPopover', 'requestIdleCallback', 'toArray'].map((name) =>
      expect.stringMatching(`^${name} is not in`),
    ),
  ]);
});

test('newer CSS is found', () => {
  const css = `a:has(b) { anchor-name: --a; grid-template-rows: subgrid; width: round(1px, 2px); height: 1rlh }
    @starting-style { a { height: 1dvh; color: color-mix(in srgb, red, blue) } }
    @supports selector(:has(b)) { a:has(b) { top: 0 } }`;
  expect(withoutPlace(styleFaults(css, 'sample.css')).map((fault) => fault.split(' ')[0])).toEqual([
    'has',
    'anchor-name',
    'subgrid',
    'round',
    'rlh',
    'starting-style',
  ]);
});
