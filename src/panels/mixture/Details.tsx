import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { NO_DATA } from '../../scenario/data';
import { Fold } from '../../ui/Fold';
import { Readout } from '../../ui/Readout';
import { ResultTable } from '../../ui/ResultTable';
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
  const row = (index: number): ReactNode[] => {
    const [one, number] = [gaussians?.[index], index + 1];
    const names = columns.flatMap((_, i) => [`mean-${number}-${i + 1}`, `variance-${number}-${i + 1}`]);
    return [
      one?.flat ? `${number}, ${collapseOf(one)}` : number,
      ...[`weight-${number}`, ...names].map((name) => <Readout key={name} {...readout(name)} />),
    ];
  };
  return (
    <ResultTable
      label="The components"
      head={['Component', 'Weight', ...columns.flatMap((name) => [`Mean of ${name}`, 'Its variance'])]}
      rowTones={times(k, categoryTone)}
      rows={times(k, row)}
    />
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
