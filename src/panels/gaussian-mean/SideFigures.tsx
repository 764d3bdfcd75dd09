import type { ReactNode } from 'react';
import { Block, Head, Table } from '../../ui/Figure';
import { percent, resolved, sig } from '../../ui/format';
import type { Tone } from '../../ui/tone';
import { ForecastFigure } from '../belief/ForecastFigure';
import type { Props } from './model';

function Source(props: {
  name: string;
  tone: Tone;
  precision: number;
  weight: string;
  mean: string;
}): ReactNode {
  return (
    <tr>
      <th scope="row" data-tone={props.tone}>
        {props.name}
      </th>
      <td>{sig(props.precision)}</td>
      <td>{props.weight}</td>
      <td>{props.mean}</td>
    </tr>
  );
}

function Precisions({ model: { prior, likelihood, posterior } }: Props): ReactNode {
  const { precisions, weights, mean, sd } = posterior;
  return (
    <Block title="Precisions add" hint="Precision is 1 ÷ variance. More of it, more weight.">
      <div className="precision-shares" aria-hidden="true">
        <span data-tone="prior" style={{ flexGrow: weights.prior }} />
        <span data-tone="data" style={{ flexGrow: weights.data }} />
      </div>
      <Table label="Precision, weight and mean of prior, data and posterior">
        <Head names={[null, 'Precision', 'Weight', 'Mean']} />
        <tbody>
          <Source
            name="Prior"
            tone="prior"
            precision={precisions.prior}
            weight={percent(weights.prior, weights.data)}
            mean={resolved(prior.mean, prior.sd)}
          />
          <Source
            name="Data"
            tone="data"
            precision={precisions.data}
            weight={percent(weights.data, weights.prior)}
            mean={likelihood ? resolved(likelihood.mean, likelihood.sd) : 'none'}
          />
          <Source
            name="Posterior"
            tone="posterior"
            precision={precisions.total}
            weight="100%"
            mean={resolved(mean, sd)}
          />
        </tbody>
      </Table>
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
