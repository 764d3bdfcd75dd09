import type { ReactNode } from 'react';
import { sumOfOthers, times } from '../../math/arrays';
import { Block, Head, Table } from '../../ui/Figure';
import { whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { categoryTone } from '../../ui/tone';
import { showsClasses } from './known';
import type { Props } from './model';

export const COMPARISON_TITLE = 'EM’s groups against the known classes';

interface CountsProps extends Pick<Props, 'values'> {
  label: string;
  names: readonly string[];
  /** The cells of one class's row. */
  cells: (code: number) => ReactNode[];
}

function ByClass({ values, label, names, cells }: CountsProps): ReactNode {
  return (
    <Table label={label}>
      <Head names={['Class', ...names]} />
      <tbody>
        {values.data.classes!.labels.map((name, code) => (
          <tr key={code}>
            <th scope="row" data-tone={showsClasses(values) ? categoryTone(code) : undefined}>
              {name}
            </th>
            {cells(code).map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function agreementHint({ readout }: Props): ReactNode {
  return (
    <>
      EM never sees the classes. Agreement, with groups and classes paired at best:{' '}
      <Readout {...readout('agreement')} />.
    </>
  );
}

export function ComparisonTable({ values, model: { k, comparison } }: Props): ReactNode {
  return (
    <ByClass
      values={values}
      label={COMPARISON_TITLE}
      names={times(k, (index) => `Group ${index + 1}`)}
      cells={(code) => times(k, (index) => (comparison ? whole(comparison.table[code]![index]!) : '·'))}
    />
  );
}

export function ClassTables(props: Props): ReactNode {
  const { values, model, readout } = props;
  const title = 'The classifier, class by class';
  return (
    <>
      <Block title={title}>
        <ByClass
          values={values}
          label={title}
          names={['Right', 'Wrong', 'At the probe']}
          cells={(code) => {
            const counts = model.known?.plotted.table[code];
            return [
              counts ? whole(counts[code]!) : '·',
              counts ? whole(sumOfOthers(counts, code)) : '·',
              <Readout key="chance" {...readout(`class-chance-${code + 1}`)} />,
            ];
          }}
        />
      </Block>
      <Block title={COMPARISON_TITLE} hint={agreementHint(props)}>
        <ComparisonTable {...props} />
      </Block>
    </>
  );
}
