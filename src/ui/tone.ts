import { useSyncExternalStore } from 'react';

/**
 * What a color means. Prior is dashed, data dotted and posterior solid, everywhere;
 * the styles are in `tokens.css`. `c1` to `c10` tell categories and mixture components apart.
 */
export type Tone =
  | 'prior'
  | 'data'
  | 'posterior'
  | 'ink'
  | 'muted'
  | 'ghost'
  | 'mistake'
  | 'infected'
  | 'healthy'
  | `c${number}`;

export function categoryTone(index: number): Tone {
  return `c${(index % 10) + 1}`;
}

/** A tone as `#rrggbb` in the current theme, for drawing on a canvas. */
export type Palette = (tone: Tone | 'paper') => string;

function readPalette(): Palette {
  const colors = new Map<string, string>();
  return (tone) => {
    if (!colors.has(tone)) {
      const hex = getComputedStyle(document.documentElement).getPropertyValue(`--${tone}`).trim();
      // Minifying turns #ffffff into #fff.
      colors.set(tone, hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex);
    }
    return colors.get(tone)!;
  };
}

let palette = readPalette();
let paletteIsDark: boolean | undefined;
let darkQuery: MediaQueryList | undefined;
const dark = (): MediaQueryList => (darkQuery ??= matchMedia('screen and (prefers-color-scheme: dark)'));

function subscribe(onChange: () => void): () => void {
  dark().addEventListener('change', onChange);
  return () => dark().removeEventListener('change', onChange);
}

function currentPalette(): Palette {
  if (paletteIsDark !== dark().matches) [paletteIsDark, palette] = [dark().matches, readPalette()];
  return palette;
}

export function usePalette(): Palette {
  return useSyncExternalStore(subscribe, currentPalette);
}

export function channels(hex: string): [red: number, green: number, blue: number] {
  const packed = parseInt(hex.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}
