import type { ReactNode } from 'react';
import { shortened } from '../../ui/chart/names';
import { Fold } from '../../ui/Fold';
import { exactPercent, whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { ResultTable } from '../../ui/ResultTable';
import { parameterText } from '../belief/conjugate';
import { ForecastFigure } from '../belief/ForecastFigure';
import { PriorAndPosterior } from '../belief/PriorAndPosterior';
import { FUTURE_ROLLS, ghostOf, type Props } from './model';

const COLUMNS = ['mle', 'map', 'mean', 'interval-low', 'interval-high'];

function EveryCategory({ values, model, readout }: Props): ReactNode {
  const level = exactPercent(values.level);
  return (
    <ResultTable
      label="Estimates for each category"
      head={['Category', 'Count', 'Posterior shape', 'ML', 'MAP', 'Mean', `${level} from`, `${level} to`]}
      rows={model.categories.map(({ name, count, posterior }, k) => [
        name,
        whole(count),
        parameterText(posterior.a),
        ...COLUMNS.map((column) => <Readout key={column} {...readout(`${column}-${k + 1}`)} />),
      ])}
    />
  );
}

export function Details(props: Props): ReactNode {
  const { model } = props;
  const { prior, posterior } = model.chosen;
  const name = shortened(model.chosen.name);
  const parameters = [
    [`Shape of ${name}`, prior.a, posterior.a],
    ['Shape of the rest', prior.b, posterior.b],
  ] as const;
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
      <PriorAndPosterior of={{ ...model.chosen, parameters }} strengthIn="α₀, in rolls" />
      <Fold title="Every category">
        <EveryCategory {...props} />
      </Fold>
    </>
  );
}
