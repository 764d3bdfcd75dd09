import { Fragment, type ReactNode } from 'react';
import { times } from '../../math/arrays';
import { NO_DATA } from '../../scenario/data';
import { Head, Table } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { Readout } from '../../ui/Readout';
import { Note } from '../../ui/Text';
import { categoryTone } from '../../ui/tone';
import { columnName } from '../../ui/wording';
import { agreementHint, COMPARISON_TITLE, ComparisonTable } from './ClassTables';
import { classesOf, showsClasses } from './known';
import { isByHand, type Props } from './model';
import { isRoundBeside, ROUND_TITLE, roundHint, RoundTable } from './RoundTable';
import { collapseOf } from './wording';

function Components({ values, model: { k, dimensions, gaussians, built }, readout }: Props): ReactNode {
  const columns = times(dimensions, (i) => columnName(built ? NO_DATA : values.data, i));
  const cell = (name: string): ReactNode => (
    <td>
      <Readout {...readout(name)} />
    </td>
  );
  return (
    <Table label="The components">
      <Head
        names={['Component', 'Weight', ...columns.flatMap((name) => [`Mean of ${name}`, 'Its variance'])]}
      />
      <tbody>
        {times(k, (index) => (
          <tr key={index}>
            <th scope="row" data-tone={categoryTone(index)}>
              {index + 1}
              {gaussians && gaussians[index]!.flat > 0 && `, ${collapseOf(gaussians[index]!)}`}
            </th>
            {cell(`weight-${index + 1}`)}
            {times(dimensions, (i) => (
              <Fragment key={i}>
                {cell(`mean-${index + 1}-${i + 1}`)}
                {cell(`variance-${index + 1}-${i + 1}`)}
              </Fragment>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function Details(props: Props): ReactNode {
  const { values } = props;
  return (
    <>
      <Fold title={showsClasses(values) ? 'EM’s components' : 'The components'}>
        <Components {...props} />
      </Fold>
      {classesOf(values) && !showsClasses(values) && (
        <Fold title={COMPARISON_TITLE}>
          <Note>{agreementHint(props)}</Note>
          <ComparisonTable {...props} />
        </Fold>
      )}
      {isByHand(values) && !isRoundBeside(values) && (
        <Fold title={ROUND_TITLE}>
          <Note>{roundHint(props)}</Note>
          <RoundTable {...props} />
        </Fold>
      )}
    </>
  );
}
