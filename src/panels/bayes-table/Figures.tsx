import type { ReactNode } from 'react';
import { Fold } from '../../ui/Fold';
import { BeliefHistory } from './BeliefHistory';
import { Conditional } from './Conditional';
import { JointTable } from './JointTable';
import type { Props } from './model';
import { Mosaic } from './Mosaic';
import { TextbookTable } from './TextbookTable';

export function MainFigure(props: Props): ReactNode {
  return props.values.view === 'joint' ? (
    <div className="joint-table">
      <JointTable {...props} />
    </div>
  ) : (
    <Mosaic {...props} />
  );
}

export function SideFigures(props: Props): ReactNode {
  const isJoint = props.values.view === 'joint';
  return (
    <>
      {isJoint && <Conditional {...props} />}
      <TextbookTable {...props} />
      {!isJoint && <BeliefHistory {...props} />}
    </>
  );
}

/** A click on a row or column of the joint table must show its conditional on a projector too. */
export function PresentedSide(props: Props): ReactNode {
  return props.values.view === 'joint' && <Conditional {...props} />;
}

export function Details(props: Props): ReactNode {
  if (props.values.view === 'joint') return null;
  return (
    <Fold title="The joint distribution">
      <div className="joint-table">
        <JointTable {...props} mistake={null} />
      </div>
    </Fold>
  );
}
