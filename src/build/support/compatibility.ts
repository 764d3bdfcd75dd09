import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from './oldestBrowsers';

export const MDN = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** An entry of MDN's data. A name such as `constructor` must not find what every object inherits. */
export function entry(parent: Identifier | undefined, name: string): Identifier | undefined {
  return parent && Object.hasOwn(parent, name) ? parent[name] : undefined;
}

/**
 * Versions are compared as decimals, since no browser here has had a tenth minor release before
 * its oldest supported one.
 */
function isIn(version: number, { version_added, version_removed, flags }: SimpleSupportStatement): boolean {
  const number = (text: unknown): number => parseFloat(String(text).replace('≤', ''));
  return !flags && number(version_added) <= version && !(number(version_removed) <= version);
}

/**
 * The oldest browsers that lack a feature, such as "firefox 115".
 * A prefix serves in CSS, where the bundler adds it.
 */
export function lacking(feature: Identifier | undefined, { withPrefix = false } = {}): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST_BROWSERS)
    .filter(
      ([browser, version]) =>
        ![support[browser as BrowserName] ?? []]
          .flat()
          .some((way) => isIn(version, way) && (withPrefix || !(way.prefix || way.alternative_name))),
    )
    .map((pair) => pair.join(' '));
}
