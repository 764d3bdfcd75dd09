import type { ReactNode } from 'react';
import { Block } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { sig, withoutNoise } from '../../ui/format';
import { Readout, type ReadoutProps } from '../../ui/Readout';
import { ResultTable } from '../../ui/ResultTable';
import type { Props } from './model';

interface GridProps {
  title: string;
  headers: readonly string[];
  rows: readonly { label: string; cells: readonly ReadoutProps[] }[];
}

function Grid({ title, headers, rows }: GridProps): ReactNode {
  return (
    <Block title={title}>
      <ResultTable
        label={title}
        head={[null, ...headers]}
        rows={rows.map(({ label, cells }) => [
          label,
          ...cells.map((cell, j) => <Readout key={j} text={sig(cell.value, 4)} {...cell} />),
        ])}
      />
    </Block>
  );
}

function Grids({ model: { whole, names, fit, isFitted }, readout }: Props): ReactNode {
  return (
    <>
      <Grid
        title="Mean"
        headers={names}
        rows={[{ label: 'μ', cells: names.map((_, i) => readout(`mean-${i + 1}`)) }]}
      />
      <Grid
        title={isFitted ? 'Covariance by maximum likelihood, divided by N' : 'Covariance'}
        headers={names}
        rows={names.map((label, i) => ({
          label,
          cells: names.map((_, j) => readout(`cov-${i + 1}-${j + 1}`)),
        }))}
      />
      {isFitted && fit?.corrected && (
        <Grid
          title="Corrected covariance, divided by N − 1"
          headers={names}
          rows={fit.corrected.map((row, i) => ({ label: names[i]!, cells: row.map((value) => ({ value })) }))}
        />
      )}
      <Grid
        title={
          names.length > 2
            ? `Eigenvalues and eigenvectors of all ${names.length} columns, not of the plotted pair`
            : 'Eigenvalues, and their eigenvectors: the rows of U'
        }
        headers={['Eigenvalue', ...names]}
        rows={whole.eigen.vectors.map((vector, k) => ({
          label: `Axis ${k + 1}`,
          cells: [
            readout(`eigenvalue-${k + 1}`),
            ...vector.map((entry) => ({ value: withoutNoise(entry, 1) })),
          ],
        }))}
      />
    </>
  );
}

export function Details(props: Props): ReactNode {
  return (
    <Fold title="The mean, the covariance and its axes">
      <Grids {...props} />
    </Fold>
  );
}
