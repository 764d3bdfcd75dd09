import type { ReactNode } from 'react';
import { Head, Table } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { chance, chanceBetween, exactPercent, short, whole } from '../../ui/format';
import { Readout, Readouts, Row } from '../../ui/Readout';
import type { Props } from './model';
import { shortened } from '../../ui/chart/names';

export function Details({ values, model }: Props): ReactNode {
  const { categories, chosen, whyNoMode } = model;
  const level = exactPercent(values.level);
  const heads = ['Category', 'Count', 'Posterior shape', 'ML', 'MAP', 'Mean', `${level} from`, `${level} to`];
  return (
    <Fold title="All the numbers">
      <Table label="Estimates for each category">
        <Head names={heads} />
        <tbody>
          {categories.map(({ name, count, posterior, mle, map, interval }, index) => {
            const k = index + 1;
            const [low, high] = chanceBetween(interval);
            return (
              <tr key={k}>
                <th scope="row" className="category-name">
                  {name}
                </th>
                <td>{whole(count)}</td>
                <td>{short(posterior.shape, 13)}</td>
                <td>
                  <Readout name={`mle-${k}`} value={mle} text={chance(mle)} why="no data yet" />
                </td>
                <td>
                  <Readout name={`map-${k}`} value={map} text={chance(map)} why={whyNoMode} />
                </td>
                <td>
                  <Readout
                    name={`mean-${k}`}
                    value={posterior.mean}
                    text={chance(posterior.mean, posterior.meanOfRest)}
                  />
                </td>
                <td>
                  <Readout name={`interval-low-${k}`} value={interval[0]} text={low} />
                </td>
                <td>
                  <Readout name={`interval-high-${k}`} value={interval[1]} text={high} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      <Readouts>
        <Row
          label={`Share of ${shortened(chosen.name)} in the most probable die`}
          name="chosen-map"
          value={chosen.map}
          text={chance(chosen.map)}
          why={whyNoMode}
        />
        <Row
          label="Log evidence of this sequence of outcomes"
          name="log-evidence"
          value={model.logEvidence}
          text={short(model.logEvidence, 6)}
        />
      </Readouts>
    </Fold>
  );
}
