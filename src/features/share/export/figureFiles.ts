import { afterPaint } from '../../../ui/afterPaint';
import { embeddedFonts } from './embeddedFonts';
import { dataUrlOf, pngOf } from './encoding';
import { htmlCopy } from './htmlCopy';
import { svgElement } from './svgCopy';

const MARGIN = 16;
/** Enough for a full-screen slide, or for 300 dots an inch across a page. */
const PNG_WIDTH = 2400;
const MIN_SCALE = 2;
/** Users' text may hold characters that XML forbids. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export interface FigureFiles {
  svg: Blob;
  png: Blob;
  /** The SVG as a data URL. */
  preview: string;
  /** The PNG's size in pixels. */
  size: [width: number, height: number];
}

async function rasterized(address: string, [width, height]: FigureFiles['size']): Promise<Blob> {
  const image = new Image();
  image.src = address;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const draw = (): void => canvas.getContext('2d')!.drawImage(image, 0, 0, width, height);
  // A font for some letters only, as for Greek, loads when they are first drawn.
  // The second drawing covers the first.
  draw();
  await new Promise<void>(afterPaint);
  draw();
  return pngOf(canvas);
}

/** A figure as it stands on the page, on the current theme's paper, in files that need nothing else. */
export async function figureFiles(figure: Element, title: string, description: string): Promise<FigureFiles> {
  await document.fonts.ready;
  // A table that scrolls is saved whole.
  const tables = [...figure.querySelectorAll('table')];
  for (const table of tables) table.parentElement!.scrollTo(0, 0);
  const box = figure.getBoundingClientRect();
  const parts = [box, ...tables.map((table) => table.getBoundingClientRect())];
  const width = Math.ceil(Math.max(...parts.map(({ right }) => right)) - box.x) + 2 * MARGIN;
  const height = Math.ceil(Math.max(...parts.map(({ bottom }) => bottom)) - box.y) + 2 * MARGIN;
  const scale = Math.max(MIN_SCALE, Math.ceil(PNG_WIDTH / width));
  const page = getComputedStyle(document.documentElement);
  const picture = svgElement(
    'g',
    { transform: `translate(${MARGIN - Math.round(box.x)} ${MARGIN - Math.round(box.y)})` },
    ...(await htmlCopy(figure, scale)),
  );
  const style = `${await embeddedFonts(picture)}\ntext { font-variant-numeric: ${page.fontVariantNumeric}; }`;
  const root = svgElement(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' },
    svgElement('title', {}, title),
    svgElement('desc', {}, description),
    svgElement('style', {}, style),
    svgElement('rect', { width, height, fill: page.backgroundColor }),
    picture,
  );
  const markup = new XMLSerializer().serializeToString(root).replace(NOT_XML, '');
  const svg = new Blob([markup], { type: 'image/svg+xml' });
  const size: FigureFiles['size'] = [width * scale, height * scale];
  const preview = await dataUrlOf(svg);
  return { svg, png: await rasterized(preview, size), preview, size };
}
