import type { ReactNode } from 'react';
import { sumOfOthers, times } from '../../math/arrays';
import { Block } from '../../ui/Figure';
import { whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { ResultTable } from '../../ui/ResultTable';
import { categoryTone } from '../../ui/tone';
import { showsClasses } from './known';
import type { Props } from './model';

export const COMPARISON_TITLE = 'EM’s groups against the known classes';

export function agreementHint({ readout }: Props): ReactNode {
  return (
    <>
      EM never sees the classes. Agreement, with groups and classes paired at best:{' '}
      <Readout {...readout('agreement')} />.
    </>
  );
}

export function ComparisonTable({ values, model: { k, comparison } }: Props): ReactNode {
  const { labels } = values.data.classes!;
  return (
    <ResultTable
      label={COMPARISON_TITLE}
      head={['Class', ...times(k, (index) => `Group ${index + 1}`)]}
      rowTones={showsClasses(values) ? times(labels.length, categoryTone) : undefined}
      rows={labels.map((name, code) => [
        name,
        ...times(k, (index) => (comparison ? whole(comparison.table[code]![index]!) : '·')),
      ])}
    />
  );
}

export function ClassTables(props: Props): ReactNode {
  const { labels } = props.values.data.classes!;
  const row = (name: string, code: number): ReactNode[] => {
    const counts = props.model.known?.plotted.table[code];
    const cells = counts ? [whole(counts[code]!), whole(sumOfOthers(counts, code))] : ['·', '·'];
    return [name, ...cells, <Readout key={code} {...props.readout(`class-chance-${code + 1}`)} />];
  };
  const title = 'The classifier, class by class';
  return (
    <>
      <Block title={title}>
        <ResultTable
          label={title}
          head={['Class', 'Right', 'Wrong', 'At the probe']}
          rowTones={times(labels.length, categoryTone)}
          rows={labels.map(row)}
        />
      </Block>
      <Block title={COMPARISON_TITLE} hint={agreementHint(props)}>
        <ComparisonTable {...props} />
      </Block>
    </>
  );
}
