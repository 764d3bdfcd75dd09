import type { ReactNode } from 'react';
import { Block } from '../../ui/Figure';
import { Readouts, Row } from '../../ui/Readout';
import { Sym } from '../../ui/Text';
import type { Props } from './model';
import { Surface } from './Surface';

function Estimates({ readout }: Props): ReactNode {
  return (
    <Block title="Estimates">
      <Readouts>
        <Row {...readout('n')} symbol="N" />
        <Row {...readout('mean')} tone="data" />
        <Row
          {...readout('variance')}
          label={
            <>
              Best-fit variance (divides by <Sym>N</Sym>)
            </>
          }
          tone="data"
        />
        <Row
          {...readout('variance-unbiased')}
          label={
            <>
              Unbiased variance (by <Sym>N − 1</Sym>)
            </>
          }
        />
      </Readouts>
    </Block>
  );
}

export function SideFigures(props: Props): ReactNode {
  return (
    <>
      <Surface {...props} />
      {!props.model.isHidden && <Estimates {...props} />}
    </>
  );
}
