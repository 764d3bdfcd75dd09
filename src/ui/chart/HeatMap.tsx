import { useCallback, type ReactNode } from 'react';
import { channels, type Tone } from '../tone';
import { CanvasLayer, type Paint } from './CanvasLayer';
import type { Box } from './plot';

interface HeatMapProps {
  /** Row by row from the top left, each from 0 (paper) to 1 (the full tone). Keep it in `useMemo`. */
  shades: Float32Array;
  columns: number;
  tone: Tone;
  /** The pixels that the cells cover together. */
  box: Box;
}

export function HeatMap({ shades, columns, tone, box }: HeatMapProps): ReactNode {
  const rows = shades.length / columns;
  const paint = useCallback<Paint>(
    (context, palette) => {
      const image = context.createImageData(columns, rows);
      const [red, green, blue] = channels(palette(tone));
      const color = red | (green << 8) | (blue << 16);
      const pixels = new Int32Array(image.data.buffer);
      for (let cell = 0; cell < shades.length; cell++)
        pixels[cell] = color | (Math.max(0, Math.min(255, 255 * shades[cell]! + 0.5)) << 24);
      context.putImageData(image, 0, 0);
    },
    [shades, columns, rows, tone],
  );
  return <CanvasLayer paint={paint} box={box} columns={columns} rows={rows} />;
}
