import type { ReactNode } from 'react';
import type { PanelProps } from '../panels/panel';
import type { ReadoutData } from '../panels/readout';
import type { Inputs } from '../scenario/spec';
import { Fold } from '../ui/Fold';
import { Readouts, Row } from '../ui/Readout';

interface ListProps {
  listed: readonly ReadoutData[];
  readout: PanelProps<Inputs, unknown>['readout'];
}

/** A component of its own, so that nothing is formatted while the fold sits out a drag. */
function Rows({ listed, readout }: ListProps): ReactNode {
  return listed.map(({ name }) => <Row key={name} {...readout(name)} />);
}

/** The readouts that none of the panel's parts places. */
export function AllTheNumbers(props: ListProps): ReactNode {
  if (props.listed.length === 0) return null;
  return (
    <Fold title="All the numbers">
      <Readouts>
        <Rows {...props} />
      </Readouts>
    </Fold>
  );
}
