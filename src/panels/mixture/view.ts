import type { ReactNode } from 'react';
import { clamp, sum } from '../../math/arrays';
import { normalDensity } from '../../math/distributions/gaussian';
import type { Gaussian } from '../../math/mixture/gaussians';
import { momentsOf } from '../../math/summaries/moments';
import { niceRange, padded, type Axis, type Point, type Range } from '../../ui/chart/axis';
import type { Curve, FunctionCurve, Tag } from '../../ui/chart/curve';
import { aroundPeak } from '../../ui/chart/sampleCurve';
import { columnName, subscripted } from '../../ui/wording';
import { showsClasses } from './known';
import { listedGaussians, startsFromMine } from './listed';
import type { Picture, Props } from './model';

/** What the chart of one column and the chart of two are both given. */
export interface ViewProps {
  picture: Picture;
  axes: readonly Axis[];
  ghost: { gaussians: readonly Gaussian[]; label: string } | null;
  curves: readonly Curve[];
  tags: readonly Tag[];
  /** The places of handles, which labels keep clear of. */
  avoid: readonly Point[];
  children: ReactNode;
}

export function densityOf(
  gaussians: readonly Gaussian[],
  column: number,
): Pick<FunctionCurve, 'f' | 'focus'> {
  return {
    f: (x) =>
      sum(gaussians.map(({ weight, mean, sd }) => weight * normalDensity(x, mean[column]!, sd[column]!))),
    focus: gaussians.flatMap(({ mean, sd }) => aroundPeak(mean[column]!, sd[column]!)),
  };
}

/** A component's center, or in one dimension the top of its curve. */
export function centerOf(gaussian: Gaussian, [i, j]: readonly number[]): Point {
  const across = gaussian.mean[i!]!;
  return [across, j === undefined ? densityOf([gaussian], i!).f(across) : gaussian.mean[j]!];
}

export const SINGLE = { tone: 'prior', weight: 'thin', label: 'A single Gaussian' } as const;

const SHEET: Range = [0, 10];

function extentOf(gaussians: readonly Gaussian[], column: number): number[] {
  return gaussians.flatMap(({ mean, sd }) => [-3.2, 3.2].map((z) => mean[column]! + z * sd[column]!));
}

export function axisOf({ values, model: { built } }: Props, column: number, ghost: ViewProps['ghost']): Axis {
  if (built) {
    const ends = [
      ...extentOf([...built.gaussians, ...(ghost?.gaussians ?? [])], column),
      built.probe.at[column]!,
    ];
    return {
      domain: niceRange(Math.min(...ends), Math.max(...ends), 10),
      label: built.probe.at.length === 1 ? 'x' : subscripted('x', column),
    };
  }
  // The axes follow the data and the user's start alone, so they hold still while EM moves.
  // A blank sheet keeps its own while it is drawn on.
  const { data, tool } = values;
  const label = columnName(data, column);
  const numbers = data.columns[column];
  if (!numbers) return { domain: SHEET, label };
  const start =
    startsFromMine(values) && !showsClasses(values) ? listedGaussians(values, data.columns.length) : [];
  const ends = [momentsOf(numbers).min, momentsOf(numbers).max, ...start.map(({ mean }) => mean[column]!)];
  const [min, max] = [Math.min(...ends), Math.max(...ends)];
  // Gaussians that are fitted to a few points reach well past them.
  const margin = clamp(1.8 / numbers.length, 0.06, 0.3);
  if (tool === 'look') return { domain: niceRange(...padded([min, max], margin), 14), label };
  const isOnSheet = data.names.length === 0 && min >= SHEET[0] && max <= SHEET[1];
  return { domain: isOnSheet ? SHEET : niceRange(min, max, 4), label };
}
