import type { Lesson } from '../../scenario/lesson';
import { withStoredColumns } from '../../scenario/data';
import { readLink } from '../../scenario/link';
import { Refusal } from '../../scenario/refusal';
import { dataInputOf, dataOf, specOf, type Catalog, type Scenario, type Values } from '../../scenario/spec';
import type { Contents, Subject } from './fileFormat';

function linksOf(subject: Subject): string[] {
  return 'lesson' in subject ? subject.lesson.scenes.map(({ link }) => link) : [subject.scenario];
}

/** The fingerprints of the data that these links name and do not carry. */
export function namedData(subject: Subject): string[] {
  const links = [...new Set(linksOf(subject))].filter((link) => link.includes('stored='));
  return [...new Set(links.flatMap((link) => link.match(/(?<=[?&.]stored=)[\da-f]{16}/g) ?? []))];
}

/** "scene 2" or "scenes 2, 5": those that name any of this data. */
export function scenesNaming({ scenes }: Lesson, names: readonly string[]): string {
  const numbers = scenes.flatMap(({ link }, index) =>
    names.some((name) => link.includes(name)) ? [index + 1] : [],
  );
  return `${numbers.length === 1 ? 'scene' : 'scenes'} ${numbers.join(', ')}`;
}

function wholeScenario(link: string, { tables, missing: leftOut }: Contents, catalog: Catalog): Scenario {
  const { link: read, problems } = readLink(link, catalog);
  if (!read || problems.length > 0) throw new Refusal(problems[0]);
  const { scenario } = read;
  const withData = (values: Values): Values => {
    const { missing } = dataOf(values) ?? {};
    if (missing === undefined || leftOut.includes(missing)) return values;
    const table = tables.get(missing);
    if (!table) throw new Refusal('Its data is missing.');
    const data = withStoredColumns(dataOf(values)!, table);
    const fault = dataInputOf(specOf(catalog, scenario.panel))!.fault(data);
    if (fault) throw new Refusal(fault);
    return { ...values, data };
  };
  return { ...scenario, values: withData(scenario.values), pin: scenario.pin && withData(scenario.pin) };
}

/**
 * Every scenario of a file, with its data, one at a time, since a hundred long links take a while to read.
 * Saving makes the same check as opening, so a saved file always opens.
 */
export function* scenariosOf(contents: Contents, catalog: Catalog): Generator<Scenario> {
  const { subject } = contents;
  const links = linksOf(subject);
  if (links.length === 0) throw new Refusal('The lesson has no scenes.');
  for (const [index, link] of links.entries()) {
    try {
      if (link !== '' || 'scenario' in subject) yield wholeScenario(link, contents, catalog);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(`${'lesson' in subject ? `Scene ${index + 1}` : 'The scenario'}: ${error.message}`);
    }
  }
}
