import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { NO_DATA } from '../../scenario/data';
import { Head, Table } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { chance, resolved, sig, whole } from '../../ui/format';
import { Readout, Readouts, Row } from '../../ui/Readout';
import { categoryTone } from '../../ui/tone';
import { columnName } from '../../ui/wording';
import type { Props } from './model';
import { collapsedOnto, score } from './wording';

function Components({ values, model: { k, dimensions, gaussians, built } }: Props): ReactNode {
  return (
    <Table label="The components, as mean ± standard deviation">
      <Head
        names={[
          'Component',
          'Weight',
          ...times(dimensions, (i) => `${columnName(built ? NO_DATA : values.data, i)}, mean ± σ`),
        ]}
      />
      <tbody>
        {times(k, (index) => {
          const gaussian = gaussians?.[index];
          const weight = gaussian?.weight ?? null;
          return (
            <tr key={index}>
              <th scope="row" data-tone={categoryTone(index)}>
                {index + 1}
                {gaussian && gaussian.flat > 0 && `, collapsed onto ${collapsedOnto(gaussian)}`}
              </th>
              <td>
                <Readout name={`weight-${index + 1}`} value={weight} text={chance(weight)} why="no fit yet" />
              </td>
              {times(dimensions, (i) => {
                const [mean = null, sd = 0] = [gaussian?.mean[i], gaussian?.sd[i]];
                return (
                  <td key={i}>
                    <Readout
                      name={`mean-${index + 1}-${i + 1}`}
                      value={mean}
                      text={resolved(mean, sd)}
                      why="no fit yet"
                    />
                    {gaussian && `\u00a0±\u00a0${sig(sd)}`}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

export function Details(props: Props): ReactNode {
  const { n, parameters, bic, logLikelihood, built } = props.model;
  const why = n === 0 ? 'no points yet' : 'no fit yet';
  return (
    <Fold title="All the numbers">
      <Components {...props} />
      <Readouts>
        <Row label="Points" name="n" value={n} text={whole(n)} />
        <Row label="Free parameters" name="parameters" value={parameters} text={whole(parameters)} />
        <Row label="BIC (lower is better)" name="bic" value={bic} text={score(bic)} why={why} />
        {built && (
          <>
            <Row
              label="Log-likelihood of the points"
              name="log-likelihood"
              value={logLikelihood}
              text={score(logLikelihood)}
              why={why}
            />
            <Row
              label="Mean of the whole mixture, across"
              name="overall-mean"
              value={built.overall.mean[0]!}
              text={resolved(built.overall.mean[0]!, built.overall.sd[0]!)}
            />
            <Row
              label="Variance of the whole mixture, across"
              name="overall-variance"
              value={built.overallVariance}
            />
            <Row label="Density at the probe" name="density-at-probe" value={built.probe.density} />
          </>
        )}
      </Readouts>
    </Fold>
  );
}
