import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { initialValues } from '../scenario/spec';
import { OPENING_QUESTIONS } from './chapters';
import { CATALOG, PANELS } from './list';
import { loadParts } from './loadParts';

test('every panel’s folder is in one chapter', () => {
  const specs = readdirSync(import.meta.dirname, { recursive: true }).filter((file) =>
    /^[^/\\]+[/\\]inputs\.ts$/.test(file),
  );
  expect(PANELS).toHaveLength(specs.length);
});

test.each(CATALOG.specs)('a link to $id asks the question that the panel opens with', async (spec) => {
  const { heading } = await loadParts(spec.id);
  expect(OPENING_QUESTIONS[spec.id]).toMatch(/\?$/);
  if (heading) expect(heading(initialValues(spec, CATALOG))).toBe(OPENING_QUESTIONS[spec.id]);
});

test('the directory names each panel as its inputs do, and one that takes data brings the built-in sets', async () => {
  for (const { id, title, spec } of PANELS) {
    expect([spec.id, spec.title]).toEqual([id, title]);
    const parts = await loadParts(id);
    expect([parts.spec.id, 'lookUpDataset' in parts]).toEqual([id, 'data' in spec.inputs]);
  }
});
