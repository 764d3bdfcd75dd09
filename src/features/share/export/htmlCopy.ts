import { sharpCanvas } from '../../../ui/chart/CanvasLayer';
import { dataUrlOf, pngOf } from './encoding';
import { FONT_PROPERTIES, LEFT_OUT, svgCopy, svgElement, TRANSPARENT } from './svgCopy';

// Redraws laid-out HTML as plain SVG, in the window's coordinates.
// A `foreignObject` would be shorter, but slide and drawing programs leave it blank.

/** A button in a table is the name of its row or column. */
const CONTROLS = 'button:not(th > *), select, input, dialog, .switch, .select, .instruction';

/** On whole pixels, where the browser paints it. */
function placeOf({ x, y, width, height }: DOMRect): Record<string, number> {
  return { x: Math.round(x), y: Math.round(y), width, height };
}

/** The lines that the browser broke a text into. */
function linesOf(text: Text): { words: string[]; left: number; top: number }[] {
  const lines: ReturnType<typeof linesOf> = [];
  const range = new Range();
  // A line can break after a space or a hyphen.
  for (const { 0: word, index } of text.data.matchAll(/[^ \n-]+-? ?|- ?/g)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const box = range.getClientRects()[0];
    const line = lines.at(-1);
    if (!box) continue;
    if (line?.top !== box.top) lines.push({ words: [word], left: box.left, top: box.top });
    else {
      line.words.push(word);
      line.left = Math.min(line.left, box.left);
    }
  }
  return lines;
}

/** From the top of a text's box to its baseline, on which an empty inline block stands. */
function ascentOf(font: Record<string, string>): number {
  const [line, mark] = [document.createElement('span'), document.createElement('span')];
  for (const [name, value] of Object.entries(font)) line.style.setProperty(name, value);
  mark.style.display = 'inline-block';
  line.append('x', mark);
  document.body.append(line);
  const ascent = mark.getBoundingClientRect().top - line.getBoundingClientRect().top;
  line.remove();
  return ascent;
}

function textCopy(text: Text, style: CSSStyleDeclaration): Element[] {
  const font = Object.fromEntries(FONT_PROPERTIES.map((name) => [name, style.getPropertyValue(name)]));
  const ascent = ascentOf(font);
  return linesOf(text).map(({ words, left, top }) =>
    svgElement('text', { x: left, y: top + ascent, fill: style.color, ...font }, words.join('').trimEnd()),
  );
}

/** An element's background and borders, such as a table's rules. */
function boxCopy(box: DOMRect, style: CSSStyleDeclaration): Element[] {
  const { x, y, width, height } = box;
  const [top, right, bottom, left] = [
    style.borderTopWidth,
    style.borderRightWidth,
    style.borderBottomWidth,
    style.borderLeftWidth,
  ].map(parseFloat);
  return [
    { x, y, width, height, fill: style.backgroundColor },
    { x, y, width, height: top!, fill: style.borderTopColor },
    { x: x + width - right!, y, width: right!, height, fill: style.borderRightColor },
    { x, y: y + height - bottom!, width, height: bottom!, fill: style.borderBottomColor },
    { x, y, width: left!, height, fill: style.borderLeftColor },
  ]
    .filter((part) => part.fill !== TRANSPARENT && part.width > 0 && part.height > 0)
    .map((part) => svgElement('rect', part));
}

function layerOf(node: Node): number {
  return node instanceof Element ? Number(getComputedStyle(node).zIndex) || 0 : 0;
}

/**
 * Canvases become images with `scale` pixels to each of the page's.
 * Everything is read from the page before the first wait.
 */
export async function htmlCopy(source: Element, scale: number): Promise<Element[]> {
  if (source.matches(`${LEFT_OUT}, ${CONTROLS}`)) return [];
  const [style, box] = [getComputedStyle(source), source.getBoundingClientRect()];
  if (style.display === 'none') return [];
  if (source instanceof HTMLCanvasElement) {
    const look = {
      preserveAspectRatio: 'none',
      opacity: style.opacity,
      'image-rendering': style.imageRendering,
    };
    const href = await dataUrlOf(await pngOf(sharpCanvas(source, scale)));
    return [svgElement('image', { ...placeOf(box), ...look, href })];
  }
  if (source instanceof SVGSVGElement) {
    const copy = svgCopy(source)!;
    const attributes = Object.fromEntries([...copy.attributes].map(({ name, value }) => [name, value]));
    return [
      svgElement('svg', { ...attributes, ...placeOf(box), overflow: style.overflowX }, ...copy.childNodes),
    ];
  }
  const inner = [...source.childNodes]
    .sort((a, b) => layerOf(a) - layerOf(b))
    .map(async (child) => {
      if (child instanceof Text) return textCopy(child, style);
      return child instanceof Element ? htmlCopy(child, scale) : [];
    });
  return [...boxCopy(box, style), ...(await Promise.all(inner)).flat()];
}
