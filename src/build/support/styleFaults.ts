import type { Identifier as Feature } from '@mdn/browser-compat-data';
import { parse, type ChildNode } from 'postcss';
import { entry, lacking, MDN } from './compatibility';

const { properties, selectors, types, 'at-rules': atRules } = MDN.css;

/** Refinements that a browser may ignore with no harm. */
const OPTIONAL =
  /^(-webkit-.*|-moz-.*|scrollbar-.*|forced-color-adjust|text-size-adjust|text-wrap|cursor|resize|accent-color|print-color-adjust|field-sizing|break-.*)$/;

function* below(parent: Feature): Generator<[string, Feature]> {
  for (const [name, child] of Object.entries(parent) as [string, Feature][]) {
    if (name === '__compat') continue;
    yield [name, child];
    yield* below(child);
  }
}

/** Functions and units by name. Where two share one, the first stands. */
const VALUE_TYPES = new Map([...below(types!)].reverse());

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name]) => name!);
}

function featuresOf(node: ChildNode): [name: string, Feature | undefined][] {
  const named = (names: string[], parent: Feature | undefined): ReturnType<typeof featuresOf> =>
    names.map((name) => [name, entry(parent, name)]);
  if (node.type === 'rule') return named(matches(node.selector, /:([a-z][\w-]*)/g), selectors);
  if (node.type === 'atrule')
    return [
      ...named([node.name], atRules),
      ...named(matches(node.params, /([a-z-]+)\s*[:()]/g), entry(atRules, node.name)),
    ];
  if (node.type !== 'decl' || OPTIONAL.test(node.prop)) return [];
  return [
    ...named([node.prop], properties),
    ...named(matches(node.value, /(?<![\w-])([a-z][\w-]*)/g), entry(properties, node.prop)),
    ...named(matches(node.value, /\d([a-z]+)/g), types!.length),
    ...matches(node.value, /([\w-]+)\(/g).map((name): [string, Feature | undefined] => [
      name,
      VALUE_TYPES.get(name),
    ]),
  ];
}

/**
 * Each property, keyword, function, unit, selector and at-rule that one of the oldest browsers
 * lacks, outside `@supports`.
 */
export function styleFaults(css: string, fileName: string): string[] {
  const faultsIn = (node: ChildNode): string[] => {
    if (node.type === 'atrule' && node.name === 'supports') return [];
    const own = featuresOf(node).flatMap(([name, feature]) => {
      const browsers = lacking(feature, { withPrefix: true }).join(', ');
      return browsers ? `${fileName}:${node.source!.start!.line}: ${name} is not in ${browsers}` : [];
    });
    return [...own, ...(('nodes' in node && node.nodes) || []).flatMap(faultsIn)];
  };
  return parse(css).nodes.flatMap(faultsIn);
}
