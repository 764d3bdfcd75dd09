import { memo, type ReactNode } from 'react';
import { times } from '../../math/arrays';
import { gaussianLogLikelihood, likelihoodContour } from '../../math/gaussian/gaussianFit';
import type { Moments } from '../../math/summaries/moments';
import type { Bell } from '../../math/distributions/gaussian';
import { limited } from '../../scenario/inputs';
import type { Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Handle } from '../../ui/chart/Handle';
import { HeatMap } from '../../ui/chart/HeatMap';
import { Reading, usePointer } from '../../ui/chart/Hover';
import { Dots } from '../../ui/chart/marks';
import { pathThrough, usePlot } from '../../ui/chart/plot';
import { Figure } from '../../ui/Figure';
import { resolved, short } from '../../ui/format';
import { spec } from './inputs';
import type { Model, Props } from './model';
import { surfaceRanges } from './ranges';
import { showLog } from './wording';

const CELLS = 56;
/** The contours lie this far below the top, in log-likelihood for each point. */
const DROPS = [0.025, 0.1, 0.25, 0.5, 0.9];
const CONTOURS = DROPS.map(likelihoodContour);

/** It depends on the data and the axes alone, so moving the guess does not repaint it. */
const Landscape = memo(function Landscape({
  moments,
  best,
}: {
  moments: Moments;
  best: Bell | null;
}): ReactNode {
  const { x, y, box, clip } = usePlot();
  const top = gaussianLogLikelihood(moments, moments.mean, best?.sd ?? y.domain[0]);
  const mus = times(CELLS, (i) => x.invert(box.left + ((i + 0.5) * (box.right - box.left)) / CELLS));
  const sigmas = times(CELLS, (i) => y.invert(box.top + ((i + 0.5) * (box.bottom - box.top)) / CELLS));
  const shades = new Float32Array(CELLS * CELLS).map((_, cell) => {
    const here = gaussianLogLikelihood(moments, mus[cell % CELLS]!, sigmas[Math.floor(cell / CELLS)]!);
    return 0.6 * Math.exp(((best ? 2.2 : 0.7) * (here - top)) / moments.n);
  });
  const outline = ({ mean, sd }: Bell): string =>
    CONTOURS.map((points) =>
      pathThrough(points.map(([mu, sigma]) => [x(mean + mu * sd), y(sigma * sd)])),
    ).join('');
  return (
    <>
      <HeatMap shades={shades} columns={CELLS} tone="data" box={box} />
      {best && <path className="line solid faint" data-tone="data" clipPath={clip} d={outline(best)} />}
    </>
  );
});

function HeightReading({ moments }: { moments: Moments }): ReactNode {
  const { x, y, box } = usePlot();
  const pointer = usePointer();
  if (!pointer) return null;
  const [across, down] = pointer;
  if (across < box.left || across > box.right || down < box.top || down > box.bottom) return null;
  const height = gaussianLogLikelihood(moments, x.invert(across), y.invert(down));
  return <Reading at={pointer} text={showLog(height)} tone="data" />;
}

function pointOf({ mean, sd }: Bell): Point {
  return [mean, sd];
}

/** "Maximum" keeps well clear of the handle, or it would be read as the handle's name. */
function Names({ model: { best, guess, isHidden }, pinned }: Pick<Props, 'model' | 'pinned'>): ReactNode {
  const { x, y, em } = usePlot();
  const aroundHandle = [-1, 0, 1].flatMap((across) =>
    [-1, 0, 1].map((down): Point => [
      x.invert(x(guess.mean) + 1.5 * across * em),
      y.invert(y(guess.sd) + down * em),
    ]),
  );
  return (
    <Curves
      curves={[]}
      avoid={aroundHandle}
      tags={[
        best && !isHidden && { at: pointOf(best), text: 'Maximum', tone: 'ink' },
        pinned && { at: pointOf(pinned.model.guess), text: 'Pinned', tone: 'ghost' },
      ]}
    />
  );
}

function hintOf({ fit, best, isHidden }: Model): string {
  if (isHidden) return 'The hill is hidden.';
  if (!fit) return 'With no points it is flat.';
  return best ? 'Stronger color is higher.' : 'No top: it climbs forever as σ shrinks.';
}

export function Surface({ model, pinned, set }: Props): ReactNode {
  const { n, moments, best, guess, shortfall, isAtMaximum, isHidden } = model;
  const { mus, sigmas } = surfaceRanges(model);

  return (
    <Figure
      title="Log-likelihood of every guess"
      hint={hintOf(model)}
      instruction={best !== null && 'Drag your guess uphill.'}
      description={
        best && !isHidden
          ? `A single hill, with its top at μ = ${resolved(best.mean, best.sd)} and σ = ${short(best.sd)}. Your guess is ${isAtMaximum ? 'at' : `${showLog(shortfall)} below`} the top.`
          : hintOf(model)
      }
    >
      <Chart
        x={{ domain: mus, label: 'Mean, μ' }}
        y={{ domain: sigmas, log: true, label: 'Standard deviation, σ' }}
      >
        {n > 0 && !isHidden && <Landscape moments={moments} best={best} />}
        {pinned && <Dots points={[pointOf(pinned.model.guess)]} tone="ghost" shape="ring" size={0.4} />}
        {best && !isHidden && <Dots points={[pointOf(best)]} tone="ink" shape="cross" />}
        <Names model={model} pinned={pinned} />
        {!isHidden && <HeightReading moments={moments} />}
        <Handle
          at={pointOf(guess)}
          tone="posterior"
          label="Your guess: left and right for μ, up and down for σ"
          valueText={`μ ${short(guess.mean, 15)}, σ ${short(guess.sd)}`}
          onMove={([mu, sigma]) =>
            set({ mu: limited(mu, spec.inputs.mu), sigma: limited(sigma, spec.inputs.sigma) })
          }
        />
      </Chart>
    </Figure>
  );
}
