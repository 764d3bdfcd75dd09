import { vi } from 'vitest';
import { readLink } from '../scenario/link';
import { NO_JOB } from '../ui/job/useJob';
import { CATALOG } from './list';
import { loadParts } from './loadParts';
import { headlineOf } from './readout';

// A worker's script only hands its work to `serveJob`. Here that work is run to its end instead.
const served = vi.hoisted(() => []);
vi.mock('../ui/job/serveJob', () => ({ serveJob: (work) => served.push(work) }));
/** Each panel's long work, by its id. */
export const works = {};
for (const [path, load] of Object.entries(import.meta.glob('./*/worker.ts'))) {
  await load();
  works[path.split('/')[1]] = served.at(-1);
}

function finished(panel, request) {
  if (!request) return NO_JOB;
  const steps = works[panel](request);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return { ...NO_JOB, result: step.value };
}

/** All that a panel's link comes to, with no page. `numbers` has each readout's value by name. */
export async function solve(link) {
  const read = readLink(link, CATALOG);
  const { panel, values } = read.link.scenario;
  const parts = await loadParts(panel);
  const model = parts.model(values, finished(panel, parts.job?.request(values)));
  const readouts = parts.readouts(model, values);
  const numbers = Object.fromEntries(readouts.map(({ name, value }) => [name, value]));
  const headline = headlineOf(parts.headline(model, values), readouts);
  return { problems: read.problems, parts, values, model, readouts, numbers, headline };
}
