import { memo, type ReactNode } from 'react';
import type { Pair } from '../../math/gaussian/bivariate';
import type { Matrix } from '../../math/gaussian/eigen';
import { momentsOf } from '../../math/summaries/moments';
import { niceRange, type Axis } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Dots } from '../../ui/chart/marks';
import { Switch } from '../../ui/controls/Choices';
import { Block, Figure, Table } from '../../ui/Figure';
import { plural, sig } from '../../ui/format';
import { Sym } from '../../ui/Text';
import { MarginalFigure } from './MarginalFigure';
import { rotatedPoints, type Props } from './model';
import { Points } from './Points';
import { ellipse } from './shapes';

function Rotated({ values, model }: Props): ReactNode {
  const { plane, probe, radiusSquared, halfAxes, isFitted } = model;
  const rotated = rotatedPoints(model);
  const [major, minor] = plane.variances;
  const upright = { xx: major, xy: 0, yy: minor };
  const axisOf = (k: 0 | 1): Axis => {
    const { min, max } = isFitted
      ? momentsOf(rotated[k])
      : { min: 0, max: 3 * Math.sqrt(plane.variances[k]) };
    const extent = 1.08 * Math.max(halfAxes[k], Math.abs(probe.rotated[k]), -min, max);
    return {
      domain: niceRange(-extent, extent, 16),
      label: k ? 'y₂, along the short axis' : 'y₁, along the long axis',
    };
  };
  return (
    <Figure
      title="The same points, turned: y = U(x − μ)"
      hint={`${model.names.length > 2 ? 'This pair’s variances' : 'Variances'} λ₁ = ${sig(major)} and λ₂ = ${sig(minor)}`}
      description={`Along the axes of the ellipse, the probe is at (${probe.rotated.map((value) => sig(value)).join(', ')}).`}
    >
      <Chart x={axisOf(0)} y={axisOf(1)} equalScales={values.scales === 'equal' || plane.isSingular}>
        <Curves
          curves={[
            {
              points: [[0, 0], [probe.rotated[0], 0], probe.rotated],
              tone: 'ink',
              weight: 'thin',
              line: 'dashed',
            },
            { points: ellipse([0, 0], upright, radiusSquared), tone: 'posterior', isFilled: true },
          ]}
          tags={[{ at: probe.rotated, text: 'Probe', tone: 'ink' }]}
          avoidCloud={rotated}
        />
        <Points columns={rotated} />
        <Dots points={[probe.rotated]} tone="ink" size={0.34} />
      </Chart>
    </Figure>
  );
}

interface EstimatesProps {
  truth: Matrix | null;
  fit: Props['model']['fit'];
  across: number;
  up: number;
}

const Estimates = memo(function Estimates({ truth, fit, across, up }: EstimatesProps): ReactNode {
  const rows: [string, Pair][] = [
    ['Variance across', [across, across]],
    ['Variance up', [up, up]],
    ['Covariance', [across, up]],
  ];
  const cell = (matrix: Matrix | null | undefined, [i, j]: Pair): string =>
    matrix ? sig(matrix[i]![j]!, 4) : '—';
  return (
    <Block
      title={fit ? `Estimates from ${plural(fit.n, 'point')}` : 'No points to estimate from'}
      hint={fit?.n === 1 ? 'With one point, N − 1 is 0.' : undefined}
    >
      <Table label="The covariance and its estimates">
        <thead>
          <tr>
            <td />
            {truth && (
              <th scope="col" data-tone="posterior">
                True <Sym>Σ</Sym>
              </th>
            )}
            <th scope="col" data-tone="data">
              ML, ÷ <Sym>N</Sym>
            </th>
            <th scope="col" data-tone="data">
              ÷ <Sym>(N − 1)</Sym>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, entry]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {truth && <td>{cell(truth, entry)}</td>}
              <td>{cell(fit?.covariance, entry)}</td>
              <td>{cell(fit?.corrected, entry)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Block>
  );
});

export function PresentedSide({ values, field }: Props): ReactNode {
  return values.view === 'slice' && <Switch {...field('known')} />;
}

export function SideFigures(props: Props): ReactNode {
  const { isFitted, whole, fit, pair } = props.model;
  return (
    <>
      {props.values.view === 'distance' ? <Rotated {...props} /> : <MarginalFigure {...props} />}
      <Estimates truth={isFitted ? null : whole.covariance} fit={fit} across={pair[0]} up={pair[1]} />
    </>
  );
}
