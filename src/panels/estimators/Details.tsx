import type { ReactNode } from 'react';
import { Fold } from '../../ui/Fold';
import type { Props } from './model';
import { Errors, showsErrors } from './SideFigures';

export function Details(props: Props): ReactNode {
  return (
    !showsErrors(props) && (
      <Fold title="Other estimators, compared">
        <Errors {...props} />
      </Fold>
    )
  );
}
