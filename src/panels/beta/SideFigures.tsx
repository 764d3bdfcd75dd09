import type { ReactNode } from 'react';
import { niceRange } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Bars, Dots } from '../../ui/chart/marks';
import { Block, Figure } from '../../ui/Figure';
import { chance, plural, sig } from '../../ui/format';
import { Readouts, Row } from '../../ui/Readout';
import { Key } from '../../ui/Text';
import type { Props } from './model';

function Estimates({ model: { mle, posterior } }: Props): ReactNode {
  const { mode, mean, meanTails, a, b } = posterior;
  return (
    <Block title="Three estimates">
      <Readouts>
        <Row
          label={<Key shape="circle">Maximum likelihood</Key>}
          tone="data"
          name="mle"
          value={mle}
          text={chance(mle)}
          why="no flips yet"
        />
        <Row
          label={<Key shape="triangle">Posterior mode (MAP)</Key>}
          tone="posterior"
          name="map"
          value={mode}
          text={chance(mode)}
          why={a === 1 && b === 1 ? 'flat: no peak' : 'two peaks'}
        />
        <Row
          label={<Key shape="diamond">Posterior mean</Key>}
          tone="posterior"
          name="mean"
          value={mean}
          text={chance(mean, meanTails)}
        />
      </Readouts>
    </Block>
  );
}

function Forecast({ values, model: { future, plugIn }, pinned }: Props): ReactNode {
  const ghost = pinned?.values.future === values.future ? pinned.model.future.masses : null;
  const top = Math.max(...future.masses, ...(plugIn?.masses ?? []), ...(ghost ?? []));
  return (
    <Figure
      title={`Heads in the next ${values.future === 1 ? 'flip' : plural(values.future, 'flip')}`}
      hint={`Bars allow for doubt about μ${plugIn ? '; dots take μ = m/N' : ''}.`}
      description={`The forecast is ${sig(future.mean)} heads, give or take ${sig(future.sd)}.`}
    >
      <Chart
        x={{ domain: [-0.6, values.future + 0.6], whole: true }}
        y={{ domain: [0, niceRange(0, top, 8)[1]] }}
      >
        <Bars heights={future.masses} tone="posterior" gap={values.future > 60 ? 0 : 0.16} />
        {ghost && <Bars heights={ghost} tone="ghost" look="outline" />}
        {plugIn && (
          <Dots
            points={plugIn.masses.map((mass, k) => [k, mass])}
            tone="data"
            size={values.future > 40 ? 0.14 : 0.26}
          />
        )}
      </Chart>
    </Figure>
  );
}

export function SideFigures(props: Props): ReactNode {
  return (
    <>
      <Estimates {...props} />
      <Forecast {...props} />
    </>
  );
}
