import type { ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { Block, Head, Table } from '../../ui/Figure';
import { sig } from '../../ui/format';
import { Readout, Readouts, Row } from '../../ui/Readout';
import { Key } from '../../ui/Text';
import type { Props } from './model';
import { PopulationFigure } from './PopulationFigure';
import { COMPARED } from './readouts';

const HEAD = (
  <Head
    names={[
      null,
      'Exact',
      <Key key="drawn" shape="triangle">
        Drawn
      </Key>,
    ]}
    tones={[undefined, 'posterior', 'data']}
  />
);

function Comparison({ readout }: Props): ReactNode {
  return (
    <Block title="Theory and simulation">
      <Table label="Exact and simulated results">
        {HEAD}
        <tbody>
          {COMPARED.map(([key, label]) => (
            <tr key={key}>
              <th scope="row">{label}</th>
              <td>
                <Readout {...readout(`exact-${key}`)} />
              </td>
              <td>
                <Readout {...readout(`simulated-${key}`)} />
              </td>
            </tr>
          ))}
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

export function Errors({ values, model }: Props): ReactNode {
  // Enough digits to tell the rivals apart, within reason.
  const errors = model.standings.map(({ mse }) => mse);
  const gap = 1 - Math.min(...errors) / Math.max(...errors);
  const digits = gap > 0 ? clamp(Math.ceil(1.5 - Math.log10(gap)), 3, 7) : 3;
  return (
    <Block title="Mean squared error (MSE)" hint={LEGEND}>
      <ul className="standings">
        {model.standings.map(({ id, label, mse, biasShare, varianceShare, isBest }) => (
          <li key={label} aria-current={id === values.estimator || undefined}>
            <span>{label}</span>
            <span className="readout">
              {isBest && <small>lowest </small>}
              {sig(mse, digits)}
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

function Misses({ readout }: Props): ReactNode {
  return (
    <Block title="All the intervals">
      <Readouts>
        <Row {...readout('t-multiplier')} />
        <Row {...readout('promised-misses')} label="Misses that the level promises" />
        <Row {...readout('misses')} label="Misses drawn" tone="mistake" />
        <Row {...readout('coverage')} label="Share that hold the mean" tone="posterior" />
      </Readouts>
    </Block>
  );
}

/** Otherwise the population takes their place, and they fold away below. */
export function showsErrors({ values, model }: Props): boolean {
  return values.view !== 'coverage' && model.setup.population.isGaussian;
}

export function SideFigures(props: Props): ReactNode {
  const { values, model } = props;
  return (
    <>
      {values.view === 'coverage' ? <Misses {...props} /> : <Comparison {...props} />}
      {showsErrors(props) ? (
        <Errors {...props} />
      ) : (
        model.setup.target.hasPopulation && <PopulationFigure {...props} />
      )}
    </>
  );
}
