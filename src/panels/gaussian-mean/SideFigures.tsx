import type { ReactNode } from 'react';
import { niceRange } from '../../ui/chart/axis';
import { bellCurve, heightIn, labelIn, reachOf, widenedFor } from '../../ui/chart/bell';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Block, Figure, Head, Table } from '../../ui/Figure';
import { percent, resolved, sig } from '../../ui/format';
import type { Tone } from '../../ui/tone';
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

function Forecast({ values, model: { predictive, likelihood }, pinned }: Props): ReactNode {
  const plugIn = likelihood && { mean: likelihood.mean, sd: values.sigma };
  const ghost = pinned?.model.predictive;
  const others = [plugIn, ghost].filter((bell) => !!bell);
  const reaches = others.map((bell) => reachOf(bell, 2.5));
  const domain = niceRange(...widenedFor(reachOf(predictive, 3), reaches, 0.4), 8);
  const own = heightIn(domain, predictive);
  const top = 1.25 * Math.max(own, ...others.map((bell) => Math.min(3 * own, heightIn(domain, bell))));
  return (
    <Figure
      title="The next point"
      hint="The forecast adds the doubt about μ to the noise."
      description={`The forecast is ${resolved(predictive.mean, predictive.sd)}, give or take ${sig(predictive.sd)}.`}
    >
      <Chart x={{ domain }} y={{ domain: [0, niceRange(0, top, 8)[1]] }}>
        <Curves
          curves={[
            ghost && { ...bellCurve(ghost), tone: 'ghost', label: labelIn(domain, ghost, 'Pinned') },
            plugIn && {
              ...bellCurve(plugIn),
              tone: 'data',
              label: labelIn(domain, plugIn, 'If μ = average'),
            },
            { ...bellCurve(predictive), tone: 'posterior', shade: { ranges: [domain] }, label: 'Forecast' },
          ]}
        />
      </Chart>
    </Figure>
  );
}

export function SideFigures(props: Props): ReactNode {
  return (
    <>
      <Precisions {...props} />
      <Forecast {...props} />
    </>
  );
}
