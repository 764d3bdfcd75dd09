import { memo, useCallback, type ReactNode } from 'react';
import { times } from '../../math/arrays';
import { channels, type Tone } from '../tone';
import { CanvasLayer, type Paint } from './CanvasLayer';
import { px, usePlot, type Plot } from './plot';

interface PointCloudProps {
  xs: Float64Array;
  ys: Float64Array;
  tone: Tone;
  /** Red, green and blue for each point, in place of the tone. */
  colors?: Uint8Array;
}

/** So few points of one color are paths, which unlike a canvas are painted off the main thread. */
const MAX_STROKED = 400;
/** Up to here each point is a disc. Beyond, the discs would only hide each other. */
const MAX_DISCS = 3000;
const MAX_AT_ONCE = 300_000;

function discOf(count: number, em: number): { radius: number; opacity: number } {
  return { radius: em * (count > 600 ? 0.14 : count > 60 ? 0.2 : 0.28), opacity: count > 600 ? 0.55 : 0.75 };
}

function paintDiscs(
  context: CanvasRenderingContext2D,
  { xs, ys, colors }: PointCloudProps,
  { x, y, em }: Plot,
): void {
  const { radius, opacity } = discOf(xs.length, em);
  context.globalAlpha = opacity;
  for (let i = 0; i < xs.length; i++) {
    if (colors) context.fillStyle = `rgb(${colors[3 * i]} ${colors[3 * i + 1]} ${colors[3 * i + 2]})`;
    context.beginPath();
    context.arc(x(xs[i]!), y(ys[i]!), radius, 0, 2 * Math.PI);
    context.fill();
  }
}

/**
 * Counts the points in each cell, and inks it by the log of its count, so that a lone outlier still shows.
 */
function paintCounts(
  context: CanvasRenderingContext2D,
  { xs, ys, colors }: PointCloudProps,
  { x, y }: Plot,
  ink: string,
): void {
  const { width, height } = context.canvas;
  const [[left, right], [bottom, top]] = [x.domain, y.domain];
  const [perX, perY] = [width / (right - left), height / (top - bottom)];
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const counts = new Uint32Array(width * height);
  const [red, green, blue] = channels(ink);
  const plain = red | (green << 8) | (blue << 16);
  let most = 1;
  for (let i = 0; i < xs.length; i++) {
    const column = (xs[i]! - left) * perX;
    const row = (top - ys[i]!) * perY;
    if (!(column >= 0 && column < width && row >= 0 && row < height)) continue;
    const cell = (row | 0) * width + (column | 0);
    pixels[cell] = colors ? colors[3 * i]! | (colors[3 * i + 1]! << 8) | (colors[3 * i + 2]! << 16) : plain;
    if (++counts[cell]! > most) most++;
  }
  const perLog = 150 / Math.log(most + 1);
  for (let cell = 0; cell < counts.length; cell++) {
    if (counts[cell]) image.data[4 * cell + 3] = 105 + perLog * Math.log(counts[cell]!);
  }
  context.putImageData(image, 0, 0);
}

function Painted({ xs, ys, tone, colors }: PointCloudProps): ReactNode {
  const plot = usePlot();
  const { box } = plot;
  const isDense = xs.length > MAX_DISCS;
  const paint = useCallback<Paint>(
    (context, palette) => {
      context.fillStyle = palette(tone);
      (isDense ? paintCounts : paintDiscs)(context, { xs, ys, tone, colors }, plot, palette(tone));
    },
    [xs, ys, tone, colors, plot, isDense],
  );
  const cells = (pixels: number): number | undefined => (isDense ? Math.ceil(pixels / 2) : undefined);
  return (
    <CanvasLayer
      paint={paint}
      box={box}
      isSlow={xs.length > MAX_AT_ONCE}
      columns={cells(box.right - box.left)}
      rows={cells(box.bottom - box.top)}
    />
  );
}

/** One path never darkens itself, so the points are dealt out to several, and most overlaps still show. */
const LAYERS = 5;

function Stroked({ xs, ys, tone }: PointCloudProps): ReactNode {
  const { x, y, em, clip } = usePlot();
  const { radius, opacity } = discOf(xs.length, em);
  const paths = times(LAYERS, () => '');
  for (let i = 0; i < xs.length; i++) paths[i % LAYERS] += `M${px(x(xs[i]!))} ${px(y(ys[i]!))}h0`;
  return (
    <g
      className="inert"
      data-tone={tone}
      clipPath={clip}
      stroke="currentColor"
      strokeLinecap="round"
      strokeWidth={2 * radius}
      strokeOpacity={opacity}
    >
      {paths.map((path, layer) => (
        <path key={layer} d={path} />
      ))}
    </g>
  );
}

/** Any number of points on linear axes. They are drawn again only when their arrays or the axes change. */
export const PointCloud = memo(function PointCloud(props: PointCloudProps): ReactNode {
  return props.xs.length <= MAX_STROKED && !props.colors ? <Stroked {...props} /> : <Painted {...props} />;
});
