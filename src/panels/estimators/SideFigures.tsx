import type { ReactNode } from 'react';
import { Block, Table } from '../../ui/Figure';
import { sig } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { Key } from '../../ui/Text';
import type { Props } from './model';
import { estimateText } from './wording';

const ROWS = [
  ['mean', 'Average'],
  ['bias', 'Bias'],
  ['variance', 'Variance'],
  ['mse', 'MSE'],
] as const;

const HEAD = (
  <thead>
    <tr>
      <td />
      <th scope="col" data-tone="posterior">
        Exact
      </th>
      <th scope="col" data-tone="data">
        <Key shape="triangle">Drawn</Key>
      </th>
    </tr>
  </thead>
);

function Comparison({ model }: Props): ReactNode {
  const { exact, simulated, whyNotSimulated } = model;
  return (
    <Block title="Theory and simulation">
      <Table label="Exact and simulated results">
        {HEAD}
        <tbody>
          {ROWS.map(([key, label]) => {
            const text = (value: number): string =>
              key === 'mean' ? estimateText(value, model) : sig(value);
            return (
              <tr key={key}>
                <th scope="row">{label}</th>
                <td>
                  <Readout
                    name={key === 'mean' ? undefined : `exact-${key}`}
                    value={exact[key]}
                    text={text(exact[key])}
                  />
                </td>
                <td>
                  <Readout
                    name={`simulated-${key}`}
                    value={simulated && simulated[key]}
                    text={simulated ? text(simulated[key]) : undefined}
                    why={whyNotSimulated}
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

const LEGEND = (
  <>
    <span className="swatch variance" /> variance + <span className="swatch bias" /> bias². Shorter is better.
  </>
);

function Errors({ values, model }: Props): ReactNode {
  return (
    <Block title="Mean squared error (MSE)" hint={LEGEND}>
      <ul className="standings">
        {model.standings.map(({ id, label, mse, biasShare, varianceShare, isBest }) => (
          <li key={label} aria-current={id === values.estimator || undefined}>
            <span>{label}</span>
            <span className="readout">
              {isBest && <small>lowest </small>}
              {sig(mse)}
            </span>
            <span className="error-bar" aria-hidden="true">
              <span className="variance" style={{ width: `${(100 * varianceShare).toFixed(1)}%` }} />
              <span className="bias" style={{ width: `${(100 * biasShare).toFixed(1)}%` }} />
            </span>
          </li>
        ))}
      </ul>
    </Block>
  );
}

export function SideFigures(props: Props): ReactNode {
  return (
    <>
      <Comparison {...props} />
      <Errors {...props} />
    </>
  );
}
