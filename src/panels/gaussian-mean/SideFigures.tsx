import type { ReactNode } from 'react';
import type { Bell } from '../../math/distributions/gaussian';
import { Block } from '../../ui/Figure';
import { percent, resolved, sig } from '../../ui/format';
import { ResultTable } from '../../ui/ResultTable';
import { ForecastFigure } from '../belief/ForecastFigure';
import type { Props } from './model';

function Precisions({ model: { prior, likelihood, posterior } }: Props): ReactNode {
  const { precisions, weights } = posterior;
  const meanOf = (bell: Bell | null): string => (bell ? resolved(bell.mean, bell.sd) : 'none');
  return (
    <Block title="Precisions add" hint="Precision is 1 ÷ variance. More of it, more weight.">
      <div className="precision-shares" aria-hidden="true">
        <span data-tone="prior" style={{ flexGrow: weights.prior }} />
        <span data-tone="data" style={{ flexGrow: weights.data }} />
      </div>
      <ResultTable
        label="Precision, weight and mean of prior, data and posterior"
        head={[null, 'Precision', 'Weight', 'Mean']}
        rowTones={['prior', 'data', 'posterior']}
        rows={[
          ['Prior', sig(precisions.prior), percent(weights.prior, weights.data), meanOf(prior)],
          ['Data', sig(precisions.data), percent(weights.data, weights.prior), meanOf(likelihood)],
          ['Posterior', sig(precisions.total), '100%', meanOf(posterior)],
        ]}
      />
    </Block>
  );
}

export function SideFigures(props: Props): ReactNode {
  const { model, pinned } = props;

  return (
    <>
      <Precisions {...props} />
      <ForecastFigure
        title="The next point"
        hint="The forecast adds the doubt about μ to the noise."
        forecast={model.predictive.distribution}
        plugIn={model.plugIn && { distribution: model.plugIn, label: 'If μ = average' }}
        pinned={pinned?.model.predictive.distribution}
      />
    </>
  );
}
