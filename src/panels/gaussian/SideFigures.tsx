import type { ReactNode } from 'react';
import { Block } from '../../ui/Figure';
import { whole } from '../../ui/format';
import { Readouts, Row } from '../../ui/Readout';
import { Sym } from '../../ui/Text';
import type { Props } from './model';
import { Surface } from './Surface';
import { showMean } from './wording';

function Estimates({ model: { n, fit, unbiasedVariance } }: Props): ReactNode {
  return (
    <Block title="Estimates">
      <Readouts>
        <Row
          label={
            <>
              Points <Sym>N</Sym>
            </>
          }
          name="n"
          value={n}
          text={whole(n)}
        />
        <Row
          label="Mean"
          tone="data"
          name="mean"
          value={fit && fit.mean}
          text={showMean(fit)}
          why="no points yet"
        />
        <Row
          label={
            <>
              Best-fit variance (divides by <Sym>N</Sym>)
            </>
          }
          tone="data"
          name="variance"
          value={fit && fit.variance}
          why="no points yet"
        />
        <Row
          label={
            <>
              Unbiased variance (by <Sym>N − 1</Sym>)
            </>
          }
          name="variance-unbiased"
          value={unbiasedVariance}
          why="needs 2 points"
        />
      </Readouts>
    </Block>
  );
}

export function SideFigures(props: Props): ReactNode {
  return (
    <>
      <Surface {...props} />
      <Estimates {...props} />
    </>
  );
}
