import type { ReactNode } from 'react';
import { short } from '../../ui/format';
import { Estimates } from '../belief/Estimates';
import { ForecastFigure } from '../belief/ForecastFigure';
import type { Props } from './model';
import { RECORDINGS } from './recordings';

export function SideFigures({ values, model: { forecast, plugIn }, pinned, readout }: Props): ReactNode {
  return (
    <>
      <Estimates readout={readout} />
      <ForecastFigure
        title={`Events in a further ${RECORDINGS[values.observed].words.span} of ${short(values.future)}`}
        hint={`Bars allow for doubt about λ${plugIn ? '; dots take λ = m/T' : ''}.`}
        forecast={forecast}
        plugIn={plugIn && { distribution: plugIn, label: 'If λ = m/T' }}
        pinned={pinned?.values.future === values.future ? pinned.model.forecast : null}
        chosen={values.next}
      />
    </>
  );
}
