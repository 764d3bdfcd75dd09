import { existsSync, readdirSync } from 'node:fs';

const folder = new URL('../panels/', import.meta.url);

/** Every panel's spec and presets, found by folder, so that a new panel gets the shared tests at no cost. */
export const PANELS = await Promise.all(
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => existsSync(new URL(`${entry.name}/inputs.ts`, folder)))
    .map(async ({ name }) => ({
      ...(await import(new URL(`${name}/inputs.ts`, folder).href)).spec,
      presets: (await import(new URL(`${name}/presets.ts`, folder).href)).presets,
      questions: (await import(new URL(`${name}/questions.ts`, folder).href)).questions,
    })),
);
