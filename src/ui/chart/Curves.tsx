import type { ReactNode } from 'react';
import type { Point } from './axis';
import { pixelsOf, type Curve, type Shade, type Tag } from './curve';
import { Hover } from './Hover';
import { Labels, type Obstacles } from './Labels';
import { baselineOf, pathThrough, px, usePlot } from './plot';

function Shading({ shade, pixels }: { shade: Shade; pixels: readonly Point[] }): ReactNode {
  const plot = usePlot();
  const base = baselineOf(plot);
  let [tint, bar] = ['', ''];
  for (const range of shade.ranges) {
    const [from, to] = [plot.x(range[0]), plot.x(range[1])];
    const inside = pixels.filter(([pixel]) => pixel >= from && pixel <= to);
    if (inside.length > 0) tint += `${pathThrough(inside)}V${base}H${px(inside[0]![0])}Z`;
    bar += `M${px(from)} ${base}H${px(to)}`;
  }
  return (
    <>
      <path className="tint" d={tint} />
      {shade.text && <path className="line solid band" d={bar} />}
    </>
  );
}

export interface CurvesProps extends Obstacles {
  /** Drawn in order; the last one's label has first choice of place. Falsy entries are skipped. */
  curves: readonly (Curve | false | null | undefined)[];
  /** Lines that something else draws, to be labeled and kept clear of here. */
  drawnElsewhere?: readonly Curve[];
  tags?: readonly (Tag | false | null | undefined)[];
}

/**
 * All of a chart's lines and labels.
 * They go through one component so that no label collides with another or with a line.
 */
export function Curves({ curves, drawnElsewhere = [], tags = [], ...obstacles }: CurvesProps): ReactNode {
  const plot = usePlot();
  const drawn = curves.flatMap((curve, key) =>
    curve ? [{ key, curve, pixels: pixelsOf(curve, plot) }] : [],
  );
  return (
    <>
      <g clipPath={plot.clip} className="inert">
        {drawn.map(({ key, curve, pixels }) => (
          <g key={key} data-tone={curve.tone}>
            {'f' in curve && curve.shade && <Shading shade={curve.shade} pixels={pixels} />}
            {'points' in curve && curve.isFilled && <path className="tint" d={pathThrough(pixels)} />}
            <path className={`line ${curve.line ?? ''} ${curve.weight ?? ''}`} d={pathThrough(pixels)} />
          </g>
        ))}
      </g>
      <Labels
        drawn={[...drawn, ...drawnElsewhere.map((curve) => ({ curve, pixels: pixelsOf(curve, plot) }))]}
        tags={tags.filter((tag) => !!tag)}
        {...obstacles}
      />
      <Hover
        curves={drawn.flatMap(({ curve }) => ('f' in curve && curve.weight !== 'faint' ? [curve] : []))}
      />
    </>
  );
}
