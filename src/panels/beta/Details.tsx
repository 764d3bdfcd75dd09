import type { ReactNode } from 'react';
import { Fold } from '../../ui/Fold';
import { chance, exactPercent, plural, resolved, short } from '../../ui/format';
import { Readouts, Row } from '../../ui/Readout';
import { Sym } from '../../ui/Text';
import { shadesHighestDensity, type Props } from './model';

export function Details({ values, model }: Props): ReactNode {
  const { posterior, highestDensity, threshold } = model;
  const [low, high] = highestDensity.length === 1 ? highestDensity[0]! : [null, null];
  const [left, right] = highestDensity;
  const why =
    left && right
      ? `two pieces: up to ${chance(left[1])} and from ${chance(right[0])}`
      : 'flat: none is unique';
  const region = `${exactPercent(values.level)} highest-density interval`;
  const cut = short(values.threshold, 12);
  return (
    <Fold title="All the numbers">
      <Readouts>
        <Row
          label={
            <>
              Posterior shape <Sym>α + m</Sym>
            </>
          }
          name="posterior-alpha"
          value={posterior.a}
          text={short(posterior.a, 13)}
        />
        <Row
          label={
            <>
              Posterior shape <Sym>β + N − m</Sym>
            </>
          }
          name="posterior-beta"
          value={posterior.b}
          text={short(posterior.b, 13)}
        />
        <Row label="Posterior standard deviation" name="sd" value={posterior.sd} />
        {shadesHighestDensity(values, model) &&
          model.interval.map((end, index) => (
            <Row
              key={index}
              label={`${exactPercent(values.level)} equal-tailed interval, ${index ? 'to' : 'from'}`}
              name={index ? 'interval-high' : 'interval-low'}
              value={end}
              text={resolved(end, posterior.sd)}
            />
          ))}
        <Row
          label={`${region}, from`}
          name="hdi-low"
          value={low}
          text={resolved(low, posterior.sd)}
          why={why}
        />
        <Row
          label={`${region}, to`}
          name="hdi-high"
          value={high}
          text={resolved(high, posterior.sd)}
          why={why}
        />
        <Row
          label={`Probability that μ is below ${cut}`}
          name="below-threshold"
          value={threshold.below}
          text={chance(threshold.below, threshold.above)}
        />
        <Row label={`Posterior density at ${cut}`} name="density-at-threshold" value={threshold.density} />
        <Row
          label={`Standard deviation of heads in the next ${plural(values.future, 'flip')}`}
          name="future-sd"
          value={model.future.sd}
        />
        <Row
          label="Log evidence of this sequence of flips"
          name="log-evidence"
          value={model.logEvidence}
          text={short(model.logEvidence, 6)}
        />
      </Readouts>
    </Fold>
  );
}
