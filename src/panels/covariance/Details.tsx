import type { ReactNode } from 'react';
import { Block, Head, Table } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { exactPercent, resolved, short, sig, whole as wholeNumber } from '../../ui/format';
import { Readout, Readouts, Row, type ReadoutProps } from '../../ui/Readout';
import type { Props } from './model';
import { singularCause } from './wording';

interface GridProps {
  title: string;
  headers: readonly string[];
  rows: readonly { label: string; cells: readonly ReadoutProps[] }[];
}

function Grid({ title, headers, rows }: GridProps): ReactNode {
  return (
    <Block title={title}>
      <Table label={title}>
        <Head names={[null, ...headers]} />
        <tbody>
          {rows.map(({ label, cells }, i) => (
            <tr key={i}>
              <th scope="row">{label}</th>
              {cells.map((cell, j) => (
                <td key={j}>
                  <Readout text={sig(cell.value, 4)} {...cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Block>
  );
}

export function Details({ values, model }: Props): ReactNode {
  const { whole, plane, names, probe } = model;
  const fit = model.isFitted ? model.fit : null;
  const cause = singularCause(model);
  const means = whole.mean.map((value, i) => ({
    name: `mean-${i + 1}`,
    value,
    text: resolved(value, Math.sqrt(whole.covariance[i]![i]!), 4),
  }));
  return (
    <Fold title="All the numbers">
      <Readouts>
        {fit && <Row label="Points" name="n" value={fit.n} text={wholeNumber(fit.n)} />}
        {fit && (
          <Row
            label={`Log-likelihood at the maximum${cause ? `, unbounded as ${cause}` : ''}`}
            name="log-likelihood"
            value={fit.logLikelihood}
            text={short(fit.logLikelihood, 6)}
          />
        )}
        <Row
          label="Correlation of the plotted pair"
          value={Math.min(...plane.sds) > 0 ? plane.correlation : null}
          why="a column never changes"
        />
        <Row
          label="Angle of the long axis, on equal scales"
          name="angle"
          value={plane.angle}
          text={`${sig(plane.angle, 4)}°`}
          why="no axis is the longest"
        />
        <Row
          label={`Δ² of the ${exactPercent(values.level)} ellipse`}
          name="radius-squared"
          value={model.radiusSquared}
        />
        <Row label="Euclidean distance of the probe" name="euclidean" value={probe.euclidean} />
      </Readouts>
      <Grid title="Mean" headers={names} rows={[{ label: 'μ', cells: means }]} />
      <Grid
        title={fit ? 'Covariance by maximum likelihood, divided by N' : 'Covariance'}
        headers={names}
        rows={whole.covariance.map((row, i) => ({
          label: names[i]!,
          cells: row.map((value, j) => ({ name: `cov-${i + 1}-${j + 1}`, value })),
        }))}
      />
      {fit?.corrected && (
        <Grid
          title="Corrected covariance, divided by N − 1"
          headers={names}
          rows={fit.corrected.map((row, i) => ({ label: names[i]!, cells: row.map((value) => ({ value })) }))}
        />
      )}
      <Grid
        title="Eigenvalues, and their eigenvectors: the rows of U"
        headers={['Eigenvalue', ...names]}
        rows={whole.eigen.values.map((value, k) => ({
          label: `Axis ${k + 1}`,
          cells: [
            { name: `eigenvalue-${k + 1}`, value },
            ...whole.eigen.vectors[k]!.map((entry) => ({ value: entry })),
          ],
        }))}
      />
    </Fold>
  );
}
