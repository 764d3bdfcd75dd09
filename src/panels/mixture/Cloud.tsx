import { useMemo, type ReactNode } from 'react';
import { memoByObject } from '../../math/memo';
import { readShade, SHADE_COUNT } from '../../math/mixture/shades';
import { PointCloud } from '../../ui/chart/PointCloud';
import { categoryTone, channels, usePalette, type Palette } from '../../ui/tone';

/** Red, green and blue for every shade: its two components' colors, blended by their responsibilities. */
const blendsOf = memoByObject((palette: Palette): Uint8Array => {
  const blends = new Uint8Array(3 * SHADE_COUNT);
  for (let shade = 0; shade < SHADE_COUNT; shade++) {
    const { first, second, share } = readShade(shade);
    const [a, b] = [channels(palette(categoryTone(first))), channels(palette(categoryTone(second)))];
    blends.set(
      a.map((channel, i) => channel + share * (b[i]! - channel)),
      3 * shade,
    );
  }
  return blends;
});

function colorsOf(shades: Uint16Array, blends: Uint8Array): Uint8Array {
  const colors = new Uint8Array(3 * shades.length);
  for (let row = 0; row < shades.length; row++) {
    const at = 3 * shades[row]!;
    colors[3 * row] = blends[at]!;
    colors[3 * row + 1] = blends[at + 1]!;
    colors[3 * row + 2] = blends[at + 2]!;
  }
  return colors;
}

interface CloudProps {
  xs: Float64Array;
  ys: Float64Array;
  /** With none, the points are gray. */
  shades: Uint16Array | null;
}

export function Cloud({ xs, ys, shades }: CloudProps): ReactNode {
  const palette = usePalette();
  const colors = useMemo(() => (shades ? colorsOf(shades, blendsOf(palette)) : undefined), [shades, palette]);
  return <PointCloud xs={xs} ys={ys} tone="muted" colors={colors} />;
}
