import type { ReactNode } from 'react';
import { plural } from '../../ui/format';
import { Estimates } from '../belief/Estimates';
import { ForecastFigure } from '../belief/ForecastFigure';
import type { Props } from './model';
import { wordsOf } from './wording';

export function SideFigures({ values, model: { forecast, plugIn }, pinned, readout }: Props): ReactNode {
  const { own, trial } = wordsOf(values);
  return (
    <>
      <Estimates readout={readout} />
      <ForecastFigure
        title={`${own?.heads ?? 'Heads'} in the next ${values.future === 1 ? trial : plural(values.future, trial)}`}
        hint={`Bars allow for doubt about μ${plugIn ? '; dots take μ = m/N' : ''}.`}
        forecast={forecast}
        plugIn={plugIn && { distribution: plugIn, label: 'If μ = m/N' }}
        pinned={pinned?.values.future === values.future ? pinned.model.forecast : null}
        chosen={values['future-heads'] || undefined}
      />
    </>
  );
}
