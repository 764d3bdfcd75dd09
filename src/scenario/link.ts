import { memoOfLatest } from '../math/memo';
import { numberCount } from './data';
import type { Entries } from './dataLink';
import { attempt, quote, Refusal } from './refusal';
import { specOf, tablesOf, type Catalog, type Scenario, type Values } from './spec';
import { asSent, endingSafely } from './transit';
import { readValues, writeValues } from './valuesLink';

// The link format, as docs/links.md describes it: #/<panel>?<key>=<value>&…

const FORMAT = 1;
export const MAX_LINK_LENGTH = 60_000;
export const MAX_UNPACKED_BYTES = 2_000_000;
/** Shorter links stay plain, so that people can read and edit them. */
const PACK_FROM = 1000;
/** More numbers than this would take long to pack, and would seldom fit. */
const MAX_VALUES_IN_LINK = 40_000;
export const MAX_PROMPT_LENGTH = 1000;
const MAX_PROBLEMS = 8;
const PIN_PREFIX = 'pin.';
const TRACKING_KEY = /^(utm_.*|fbclid|gclid)$/i;

export interface Modes {
  readonly present: boolean;
  readonly embed: boolean;
}

export const FULL_PAGE: Modes = { present: false, embed: false };

/** Everything that a panel's link says. */
export interface Link extends Modes {
  readonly scenario: Scenario;
}

export interface ReadLink {
  /** Null where nothing of the link can be trusted. */
  link: Link | null;
  problems: string[];
}

function readKeys(query: string, { packer }: Catalog, problems: string[]): Map<string, string> {
  const keys = new Map<string, string>();
  const outer = [...new URLSearchParams(query)];
  const entries = outer.flatMap((entry) =>
    entry[0] === 'z' && packer ? [...new URLSearchParams(packer.unpack(entry[1]))] : [entry],
  );
  for (const [key, text] of entries) {
    if (TRACKING_KEY.test(key)) continue;
    if (keys.has(key) && keys.get(key) !== text)
      problems.push(`${quote(key)} is given twice. The last one is used.`);
    keys.set(key, text);
  }
  return keys;
}

export function take(keys: Map<string, string>, key: string): string | undefined {
  const text = keys.get(key);
  keys.delete(key);
  return text;
}

function takeFlag(keys: Map<string, string>, key: string, problems: string[]): boolean {
  const text = take(keys, key) ?? '0';
  if (text !== '0' && text !== '1') problems.push(`${key}: It must be 1 or 0, not ${quote(text)}.`);
  return text === '1';
}

/** How many steps there are depends on the model, so the page itself answers a number past the end. */
function takeWorking(keys: Map<string, string>, problems: string[]): Pick<Scenario, 'working'> {
  const text = take(keys, 'working');
  if (!text) return {};
  if (Number.isSafeInteger(Number(text)) && Number(text) >= 1) return { working: Number(text) };
  problems.push(`working: It must be the number of a step, from 1, not ${quote(text)}.`);
  return {};
}

function checkFormat(version: string, problems: string[]): void {
  if (Number(version) > FORMAT) {
    throw new Refusal(
      `This link is in a newer format (v=${Number(version)}) than this copy of Likelihood Lab reads (v=${FORMAT}). Open it in a newer copy.`,
    );
  }
  if (Number(version) !== FORMAT) problems.push(`v: The format must be ${FORMAT}, not ${quote(version)}.`);
}

interface Fragment extends Modes {
  readonly path: string;
  /** Unpacked, and without the keys that every link has. */
  readonly keys: Map<string, string>;
}

/** The part of reading that is the same for a panel's link and a lesson's. */
export function readFragment(received: string, catalog: Catalog, problems: string[]): Fragment {
  const fragment = asSent(received);
  if (fragment.length > MAX_LINK_LENGTH)
    throw new Refusal('This link is longer than the limit of 60,000 characters.');
  const [, path = '', query = ''] = /^#?\/?([^?]*)\??([^]*)$/.exec(fragment)!;
  const keys = readKeys(query, catalog, problems);
  checkFormat(take(keys, 'v') ?? String(FORMAT), problems);
  return {
    path,
    keys,
    present: takeFlag(keys, 'present', problems),
    embed: takeFlag(keys, 'embed', problems),
  };
}

function parse(fragment: string, catalog: Catalog, problems: string[]): Link {
  // Some mail programs encode only the ampersands. In a lesson's link that is how a scene's own are written.
  const delimited = fragment.includes('&') ? fragment : fragment.replace(/%26(?=[\w.-]+=)/g, '&');
  const { path, keys, present, embed } = readFragment(delimited, catalog, problems);
  const panel = path.replace(/\/$/, '').toLowerCase();
  const spec = specOf(catalog, panel);
  if (panel !== '' && panel !== spec.id) {
    throw new Refusal(
      `There is no panel ${quote(path)}. The panels are ${catalog.specs.map(({ id }) => id).join(', ')}.`,
    );
  }
  const ask = take(keys, 'ask') || null;
  const prompt = take(keys, 'prompt');
  if (prompt && !ask) problems.push('prompt: It words a question, so ask must name a readout too.');
  if (prompt && prompt.length > MAX_PROMPT_LENGTH)
    problems.push('prompt: It is cut at the limit of 1,000 characters.');
  const wording = ask && prompt ? { prompt: prompt.slice(0, MAX_PROMPT_LENGTH) } : {};
  const step = takeWorking(keys, problems);

  const read = (entries: Entries, prefix: string): Values => {
    const found = readValues(entries, spec, catalog);
    problems.push(...found.problems.slice(0, MAX_PROBLEMS + 1).map((problem) => prefix + problem));
    return found.values;
  };
  const values = read(
    [...keys].filter(([key]) => !key.startsWith(PIN_PREFIX)),
    '',
  );
  const pinned = [...keys].flatMap(([key, text]): Entries =>
    key.startsWith(PIN_PREFIX) ? [[key.slice(PIN_PREFIX.length), text]] : [],
  );
  const pin = pinned.length > 0 ? read(pinned, 'In the pin, ') : null;
  return { scenario: { panel: spec.id, values, pin, ask, ...wording, ...step }, present, embed };
}

/** The first few, so that a link with thousands of faults cannot flood the page. */
export function firstProblems(problems: readonly string[]): string[] {
  const more = problems.length > MAX_PROBLEMS ? ['There are more problems after these.'] : [];
  return [...problems.slice(0, MAX_PROBLEMS), ...more];
}

/** Never throws on bad input: each fault is named, and the rest of the link still loads. */
export function readLink(fragment: string, catalog: Catalog): ReadLink {
  const problems: string[] = [];
  const link = attempt(problems, () => parse(fragment, catalog, problems)) ?? null;
  return { link, problems: firstProblems(problems) };
}

export function modeKeys({ present, embed }: Modes): string {
  return (present ? '&present=1' : '') + (embed ? '&embed=1' : '');
}

function plainQuery(scenario: Scenario, catalog: Catalog, dataByName: boolean): string {
  const spec = specOf(catalog, scenario.panel);
  const query = new URLSearchParams(writeValues(scenario.values, spec, dataByName));
  for (const [key, text] of scenario.pin ? writeValues(scenario.pin, spec, dataByName) : [])
    query.set(PIN_PREFIX + key, text);
  if (scenario.working) query.set('working', String(scenario.working));
  if (scenario.ask && scenario.prompt) query.set('prompt', scenario.prompt);
  if (scenario.ask) query.set('ask', scenario.ask);
  return query.toString().replaceAll('%2C', ',');
}

/**
 * The address, the keeper of stored data and Share each write the same scenario,
 * and packing is most of their work. Data that proves too long makes two queries: with it, and with its name.
 */
const rememberPacked = memoOfLatest<string | null>(2);

export function shortest(query: string, { packer }: Catalog): string {
  if (!packer || query.length <= PACK_FROM || query.length > MAX_UNPACKED_BYTES) return query;
  const packed = rememberPacked(packer, query, () => packer.pack(query, MAX_LINK_LENGTH));
  return packed !== null && `z=${packed}`.length < query.length ? `z=${packed}` : query;
}

export interface WrittenLink {
  fragment: string;
  /** False where the data is too large to travel, so that the link only names it. */
  carriesData: boolean;
}

/** `shorten` is given the plain query, and may pack it. */
export function writeLink(link: Link, catalog: Catalog, shorten = shortest): WrittenLink {
  const fragmentWith = (dataByName: boolean): string =>
    endingSafely(
      `#/${link.scenario.panel}?${shorten(plainQuery(link.scenario, catalog, dataByName), catalog)}${modeKeys(link)}`,
    );
  const tables = tablesOf(link.scenario);
  if (tables.every((data) => numberCount(data) <= MAX_VALUES_IN_LINK)) {
    const fragment = fragmentWith(false);
    if (fragment.length <= MAX_LINK_LENGTH)
      return { fragment, carriesData: !tables.some((data) => data.missing) };
  }
  return { fragment: fragmentWith(true), carriesData: false };
}
