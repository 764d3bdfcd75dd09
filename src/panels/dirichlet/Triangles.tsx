import { useMemo, type ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { WHOLE_TRIANGLE } from '../../math/distributions/dirichletCells';
import { steadyDraws } from '../../math/distributions/dirichletDraws';
import { roundTo } from '../../math/simplest';
import { useSurface } from '../../ui/chart/Drawing';
import { dotPath, type DotShape } from '../../ui/chart/marks';
import { pathThrough, px, textWidth } from '../../ui/chart/plot';
import { short } from '../../ui/format';
import type { Tone } from '../../ui/tone';
import { useHeld } from '../../ui/useHeld';
import { cornersOf, holds, merged, patchAround } from './corners';
import { ghostOf, slipOnShare, type Props } from './model';
import { Draws, Heat, Rim, SharesReading } from './Triangle';
import { cornersOfPatch, layOut, levelLine, pixelOfShares, type Frame } from './triangleFrame';

const DRAWS = 120;

interface Estimate {
  name: string;
  shares: readonly number[] | null;
  shape: DotShape;
  tone: Tone;
}

/** The estimates as marks, and their key in the empty space at the upper right. */
function Estimates({ frame, estimates }: { frame: Frame; estimates: readonly Estimate[] }): ReactNode {
  const { em } = useSurface();
  const x = frame.apex[0] + frame.side / 2 - 3.2 * em;
  return (
    estimates
      .filter(({ shares }) => shares)
      .map(({ name, shares, shape, tone }, index) => {
        const y = frame.apex[1] + (1.3 * index - 0.9) * em;
        const mark = holds(frame.patch, shares!)
          ? dotPath(...pixelOfShares(frame, shares!), (shape === 'circle' ? 0.29 : 0.38) * em, shape)
          : '';
        return (
          <g key={name} data-tone={tone}>
            <path className={`dots estimate ${shape}`} d={mark + dotPath(x - 0.7 * em, y, 0.3 * em, shape)} />
            <text x={px(x)} y={px(y + 0.33 * em)}>
              {name}
            </text>
          </g>
        );
      })
      // Where they coincide, the small first mark lies on top.
      .reverse()
  );
}

interface LevelProps {
  frame: Frame;
  corner: number;
  share: number;
  tone: Tone;
  label: string;
  /** Whether the label stands on the side of the line that faces the corner. */
  isAbove: boolean;
  /** The label stands at the end of the line that is farther from these shares. */
  crowded: readonly number[];
}

/** The line of all dice that give one corner this share. */
function Level({ frame, corner, share, tone, label, isAbove, crowded }: LevelProps): ReactNode {
  const { em } = useSurface();
  const part = clamp((share - frame.patch.lows[corner]!) / frame.patch.span, 0, 1);
  const line = levelLine(frame, corner, part);
  const [x, y] = [0, 1].map((axis) => (line[0][axis]! + line[1][axis]!) / 2);
  const turn = [0, 60, -60][corner]!;
  const isOver = isAbove === (corner === 0);
  const [crowdX, crowdY] = pixelOfShares(frame, crowded);
  const radians = (turn * Math.PI) / 180;
  const crowdAlong = (crowdX - x!) * Math.cos(radians) + (crowdY - y!) * Math.sin(radians);
  const slack = Math.max(0, ((1 - part) * frame.side - textWidth(label, em)) / 2 - 0.6 * em);
  return (
    <g data-tone={tone}>
      <path className="line" d={pathThrough(line)} />
      <text
        className="label"
        transform={`translate(${px(x!)} ${px(y!)}) rotate(${turn})`}
        x={px(crowdAlong > 0 ? -slack : slack)}
        y={(isOver ? -0.5 : 1.15) * em}
        textAnchor="middle"
      >
        {label}
      </text>
    </g>
  );
}

/** The prior and the posterior over three shares. */
export function Triangles(props: Props): ReactNode {
  const { values, model } = props;
  const mistake = slipOnShare(props);
  const surface = useSurface();
  const { em } = surface;
  const corners = cornersOf(values);
  const { names, prior, posterior, mle, map, mean } = merged(model, corners);
  const pin = ghostOf(props);
  const ghost = pin && merged(pin, corners);
  const seed = values['draws-seed'];
  const draw = useMemo(() => steadyDraws(DRAWS, seed), [seed]);

  // The view holds still during a drag, unless the posterior leaves it.
  const wanted = patchAround(ghost ? [posterior, ghost.posterior] : [posterior]);
  const held = useHeld(wanted);
  const patch = holds(held, mean) ? held : wanted;
  const isZoomed = patch.span < 1;
  // A closer view has more ticks, with more digits,
  // and one may stand level with the name of the prior's right corner.
  const scaleRoom = isZoomed ? 3.4 + 0.5 * Math.ceil(-Math.log10(patch.span)) : 2.2;
  const places = layOut(surface, scaleRoom * em);
  const before: Frame = { ...places.prior, patch: WHOLE_TRIANGLE };
  const after: Frame = { ...places.posterior, patch };
  const titled = (word: string, shapes: readonly number[], room: number): string => {
    const full = `${word} Dir(${shapes.map((shape) => short(shape, 3)).join(', ')})`;
    return textWidth(full, em) < room ? full : word;
  };
  const corner = corners.findIndex(([k]) => k === values.row - 1);

  return (
    <>
      <Heat frame={before} shapes={prior} tone="prior" />
      <Heat frame={after} shapes={posterior} tone="posterior" />
      <Rim frame={before} title={titled('Prior', prior, before.side)} names={names} tone="prior" />
      <Rim
        frame={after}
        title={
          isZoomed
            ? `Posterior, ${short(roundTo(1 / patch.span, 2))}× closer`
            : titled('Posterior', posterior, after.side)
        }
        names={names}
        tone="posterior"
        hasScales
      />
      <g className={before.side < after.side / 1.5 ? 'fine' : undefined}>
        <Draws frame={before} shapes={prior} tone="prior" draw={draw} seed={seed} />
      </g>
      {isZoomed && (
        <path
          className="line"
          data-tone="posterior"
          d={`${pathThrough(cornersOfPatch(patch).map((shares) => pixelOfShares(before, shares)))}Z${dotPath(...pixelOfShares(before, mean), 0.08 * em)}`}
        />
      )}
      {ghost && <Draws frame={after} shapes={ghost.posterior} tone="ghost" draw={draw} seed={seed} />}
      <Draws frame={after} shapes={posterior} tone="posterior" draw={draw} seed={seed} />
      {mistake && (
        <>
          <Level
            frame={after}
            corner={corner}
            share={mistake.value}
            tone="mistake"
            label={mistake.label}
            isAbove={mistake.value > mistake.answer}
            crowded={mean}
          />
          <Level
            frame={after}
            corner={corner}
            share={mistake.answer}
            tone="posterior"
            label="Answer"
            isAbove={mistake.value < mistake.answer}
            crowded={mean}
          />
        </>
      )}
      <Estimates
        frame={after}
        estimates={[
          { name: 'ML', shares: mle, shape: 'circle', tone: 'data' },
          { name: 'MAP', shares: map, shape: 'triangle', tone: 'posterior' },
          { name: 'Mean', shares: mean, shape: 'diamond', tone: 'posterior' },
          { name: 'Pinned', shares: ghost?.mean ?? null, shape: 'ring', tone: 'ghost' },
        ]}
      />
      <SharesReading frames={[before, after]} names={names} />
    </>
  );
}
