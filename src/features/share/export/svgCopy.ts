// A file cannot see the page's style sheets, so each element's computed look is written
// out as plain SVG attributes.

const SVG = 'http://www.w3.org/2000/svg';

/** What serves the pointer or a screen reader, and is no part of the picture. */
export const LEFT_OUT =
  '.reading, .recharts-tooltip-cursor, .hit-area, .click-area, .spoken, .katex-mathml, title, desc';

export const FONT_PROPERTIES = ['font-family', 'font-size', 'font-style', 'font-weight'];
const INHERITED = [
  ...FONT_PROPERTIES,
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-dasharray',
  'stroke-dashoffset',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-opacity',
  'stroke-width',
  'paint-order',
  'text-anchor',
  'letter-spacing',
  'visibility',
];
const OWN_DEFAULTS = {
  opacity: '1',
  'dominant-baseline': 'auto',
  'stop-color': 'rgb(0, 0, 0)',
  'stop-opacity': '1',
};
const PAGE_ATTRIBUTE = /^(class|style|role|tabindex|name|orientation|data-.*|aria-.*)$/;
export const TRANSPARENT = 'rgba(0, 0, 0, 0)';

export function svgElement(
  name: string,
  attributes: Readonly<Record<string, string | number>>,
  ...children: (Node | string)[]
): Element {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes))
    element.setAttribute(key, String(typeof value === 'number' ? Math.round(value * 100) / 100 : value));
  element.append(...children);
  return element;
}

/** A deep copy that looks the same anywhere. What an element inherits from its `parent` is not repeated. */
export function svgCopy(source: Element, parent?: CSSStyleDeclaration): Element | null {
  const style = getComputedStyle(source);
  if (source.matches(LEFT_OUT) || style.display === 'none') return null;
  const attributes: Record<string, string> = {};
  for (const { name, value } of source.attributes) {
    if (!PAGE_ATTRIBUTE.test(name) && !INHERITED.includes(name)) attributes[name] = value;
  }
  const defaults = [
    ...INHERITED.map((name) => [name, parent?.getPropertyValue(name)] as const),
    ...Object.entries(OWN_DEFAULTS),
  ];
  for (const [name, otherwise] of defaults) {
    const value = style.getPropertyValue(name);
    // Some drawing programs paint a transparent color black.
    if (value !== otherwise) attributes[name] = value === TRANSPARENT ? 'none' : value;
  }
  const children = [...source.childNodes].flatMap((child): (Node | string)[] => {
    if (child instanceof Text) return [child.data];
    const copy = child instanceof Element && svgCopy(child, style);
    return copy ? [copy] : [];
  });
  if (source.localName === 'g' && children.length === 0) return null;
  return svgElement(source.localName, attributes, ...children);
}
