import { readLink } from '../../scenario/link';
import { Refusal } from '../../scenario/refusal';
import { dataInputOf, dataOf, specOf, type Catalog, type Scenario, type Values } from '../../scenario/spec';
import type { Contents, Subject } from './fileFormat';

function linksOf(subject: Subject): string[] {
  return 'lesson' in subject ? subject.lesson.scenes.map(({ link }) => link) : [subject.scenario];
}

/** The fingerprints of the data that these links name and do not carry. */
export function namedData(subject: Subject): string[] {
  const names = linksOf(subject).flatMap((link) => link.match(/(?<=[?&.]stored=)[\da-f]{16}/g) ?? []);
  return [...new Set(names)];
}

function wholeScenario(link: string, tables: Contents['tables'], catalog: Catalog): Scenario {
  const { link: read, problems } = readLink(link, catalog);
  if (!read || problems.length > 0) throw new Refusal(problems[0]);
  const { scenario } = read;
  const withData = (values: Values): Values => {
    const { missing, names = [] } = dataOf(values) ?? {};
    if (missing === undefined) return values;
    const table = tables.get(missing);
    if (!table) throw new Refusal('Its data is missing.');
    const data = { columns: table.columns, names };
    const fault = dataInputOf(specOf(catalog, scenario.panel))!.fault(data);
    if (fault) throw new Refusal(fault);
    return { ...values, data };
  };
  return { ...scenario, values: withData(scenario.values), pin: scenario.pin && withData(scenario.pin) };
}

/** Every scenario of a file, with its data. Saving makes the same check as opening, so a saved file always opens. */
export function scenariosOf({ subject, tables }: Contents, catalog: Catalog): Scenario[] {
  const links = linksOf(subject);
  if (links.length === 0) throw new Refusal('The lesson has no scenes.');
  return links.map((link, index) => {
    try {
      return wholeScenario(link, tables, catalog);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(`${'lesson' in subject ? `Scene ${index + 1}` : 'The scenario'}: ${error.message}`);
    }
  });
}
