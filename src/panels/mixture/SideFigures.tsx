import type { ReactNode } from 'react';
import { sum, sumOfOthers } from '../../math/arrays';
import { niceRange, padded, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves, type Curve } from '../../ui/chart/Curves';
import { Dots } from '../../ui/chart/marks';
import { Block, Figure, Table } from '../../ui/Figure';
import { percent, sig, whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { categoryTone } from '../../ui/tone';
import { BicFigure } from './BicFigure';
import type { Built } from './built';
import { Cloud } from './Cloud';
import { stripShare } from './LineView';
import type { Props } from './model';
import { score } from './words';

const MAX_OTHER_STARTS = 6;

/** Level during an E step, and rising during an M step. */
function stairs(logLikelihoods: readonly number[]): Point[] {
  return logLikelihoods.flatMap((height, round): Point[] => [
    [2 * round, height],
    [2 * round + 1, height],
  ]);
}

function ClimbFigure({ model: { run, isLarge, picture } }: Props): ReactNode {
  const { path = [], outcomes = [], lastStep = 2, start, single } = run?.fitted ?? {};
  const heights = path.map(({ logLikelihood }) => logLikelihood);
  const isEstimate = isLarge && run?.step === null;
  const others = outcomes.filter((one) => one.start !== start && !one.isCollapsed).slice(0, MAX_OTHER_STARTS);
  const levels = [
    ...heights.slice(1),
    single?.logLikelihood ?? 0,
    ...others.map((one) => one.logLikelihoods.at(-1)!),
  ];
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  // The starting guess can be so poor that it would flatten the rest of the climb. It then waits at the bottom edge.
  const bottom = Math.max(Math.min(low, heights[0] ?? low), low - (0.4 * (high - low) || Infinity));
  const domain = padded(niceRange(bottom, high, 10), 0.06);
  const height = Math.max(domain[0], isEstimate ? heights.at(-1)! : (run?.logLikelihood ?? 0));
  const now: Point[] = run ? [[run.step ?? lastStep, height]] : [];
  const line = stairs(heights).slice(0, -1);
  const hint = others.length > 0 ? 'Faint lines are other starts.' : 'No step of EM can lower it.';
  return (
    <Figure
      title="Log-likelihood, step by step"
      hint={isEstimate ? 'On a subsample; the fit then used every row.' : hint}
      description={
        run
          ? `It climbs from ${score(heights[0]!)} and is now ${score(run.logLikelihood)}.`
          : 'There is no fit yet.'
      }
    >
      <Chart
        x={{ domain: [0, lastStep], whole: true }}
        y={{
          domain,
          ...(!run && { ticks: [] }),
        }}
        isStale={picture.isStale}
      >
        <Curves
          curves={[
            ...others.map((one): Curve => ({
              points: stairs(one.logLikelihoods),
              tone: 'muted',
              weight: 'faint',
            })),
            single && {
              atY: single.logLikelihood,
              tone: 'prior',
              weight: 'thin',
              label: 'A single Gaussian',
            },
            { points: line, tone: 'posterior', weight: 'faint' },
            { points: line.slice(0, (run?.step ?? lastStep) + 1), tone: 'posterior' },
          ]}
        />
        <Dots points={now} tone="posterior" size={0.34} />
      </Chart>
    </Figure>
  );
}

/** The weights laid end to end from 0 to 1, and the uniform numbers that picked the points' components. */
function PickFigure({
  built: { gaussians, sample },
  shades,
}: {
  built: Built;
  shades: Uint16Array | null;
}): ReactNode {
  const { picks, sources } = sample;
  const lastPick = picks.at(-1);
  const heights = picks.map((_, row) => 0.85 * stripShare(row));
  const weights = gaussians.map(({ weight }) => weight);
  const edge = (k: number): number => sum(weights.slice(0, k));
  const story =
    lastPick === undefined
      ? 'Sample a point: a random number from 0 to 1 picks its component.'
      : `For the last point, the random number ${sig(lastPick)} picked component ${sources.at(-1)! + 1}. That Gaussian then gave the ringed point.`;
  return (
    <Figure
      title="First the component, then the point"
      hint={story}
      description="The weights, laid end to end from 0 to 1."
    >
      <Chart x={{ domain: [0, 1] }} y={{ domain: [0, 1], ticks: [] }}>
        <Cloud xs={picks} ys={heights} shades={shades} />
        <Curves
          curves={weights.map((_, k) => ({
            points: [
              [edge(k), 0],
              [edge(k), 1],
              [edge(k + 1), 1],
              [edge(k + 1), 0],
            ],
            tone: categoryTone(k),
            weight: 'thin',
            isFilled: true,
          }))}
          tags={weights.map(
            (weight, k) =>
              weight >= 0.06 && {
                at: [edge(k) + weight / 2, 0.87],
                text: `${k + 1}`,
                tone: categoryTone(k),
                isCentered: true,
              },
          )}
        />
        <Dots
          points={lastPick === undefined ? [] : [[lastPick, heights.at(-1)!]]}
          tone="ink"
          shape="ring"
          size={0.45}
        />
      </Chart>
    </Figure>
  );
}

function Tally({ built: { gaussians, counts, probe } }: { built: Built }): ReactNode {
  return (
    <Block title="Each component’s share">
      <Table label="Each component’s share">
        <thead>
          <tr>
            <th scope="col">No.</th>
            <th scope="col">Weight</th>
            <th scope="col">Points</th>
            <th scope="col">At the probe</th>
          </tr>
        </thead>
        <tbody>
          {gaussians.map(({ weight }, k) => {
            const share = probe.responsibilities?.[k] ?? null;
            const rest = probe.responsibilities && sumOfOthers(probe.responsibilities, k);
            return (
              <tr key={k}>
                <th scope="row" data-tone={categoryTone(k)}>
                  {k + 1}
                </th>
                <td>{percent(weight)}</td>
                <td>{whole(counts[k]!)}</td>
                <td>
                  <Readout
                    name={`responsibility-${k + 1}`}
                    value={share}
                    text={percent(share, rest)}
                    why="too far"
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Block>
  );
}

export function SideFigures(props: Props): ReactNode {
  const { built } = props.model;
  return built ? (
    <>
      <Tally built={built} />
      <PickFigure built={built} shades={props.model.picture.shades} />
    </>
  ) : (
    <>
      <ClimbFigure {...props} />
      <BicFigure {...props} />
    </>
  );
}
