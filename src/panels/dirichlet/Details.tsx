import type { ReactNode } from 'react';
import { shortened } from '../../ui/chart/names';
import { Head, Table } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { exactPercent, short, whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { ForecastFigure } from '../belief/ForecastFigure';
import { PriorAndPosterior } from '../belief/PriorAndPosterior';
import { FUTURE_ROLLS, ghostOf, type Props } from './model';

const COLUMNS = ['mle', 'map', 'mean', 'interval-low', 'interval-high'];

function EveryCategory({ values, model, readout }: Props): ReactNode {
  const level = exactPercent(values.level);
  return (
    <Table label="Estimates for each category">
      <Head
        names={['Category', 'Count', 'Posterior shape', 'ML', 'MAP', 'Mean', `${level} from`, `${level} to`]}
      />
      <tbody>
        {model.categories.map(({ name, count, posterior }, index) => (
          <tr key={index}>
            <th scope="row" className="category-name">
              {name}
            </th>
            <td>{whole(count)}</td>
            <td>{short(posterior.shape, 13)}</td>
            {COLUMNS.map((column) => (
              <td key={column}>
                <Readout {...readout(`${column}-${index + 1}`)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function Details(props: Props): ReactNode {
  const { values, model } = props;
  const { prior, posterior, mle } = model.chosen;
  const name = shortened(model.chosen.name);
  return (
    <>
      <Fold title={`The next ${FUTURE_ROLLS} rolls`} isLazy>
        <ForecastFigure
          title={`How often ${name} comes up`}
          hint={`Bars allow for doubt about its share${model.plugIn ? '; dots take the ML estimate' : ''}.`}
          forecast={model.forecast}
          plugIn={model.plugIn && { distribution: model.plugIn, label: 'ML' }}
          pinned={ghostOf(props)?.forecast}
        />
      </Fold>
      <PriorAndPosterior
        prior={prior.distribution}
        posterior={posterior.distribution}
        parameters={[
          [`Shape of ${name}`, prior.shape, posterior.shape],
          ['Shape of the rest', prior.rest, posterior.rest],
        ]}
        strength={{ value: model.priorStrength, label: 'Prior strength α₀, in rolls' }}
        posteriorAt={model.posteriorAt}
        mle={mle}
        level={values.level}
      />
      <Fold title="Every category">
        <EveryCategory {...props} />
      </Fold>
    </>
  );
}
