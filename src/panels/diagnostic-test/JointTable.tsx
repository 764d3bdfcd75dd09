import { memo, type ReactNode } from 'react';
import { Block, Table } from '../../ui/Figure';
import { Readout } from '../../ui/Readout';
import { Em, Sym } from '../../ui/Text';
import { bayesTableLink } from './bayesTableLink';
import type { Props, Slice } from './model';
import type { Terms } from './terms';
import { decimal, entry, noOneCan } from './wording';

const STATES = ['healthy', 'infected'] as const;
const RESULTS = ['Negative', 'Positive'];

interface HeaderProps extends Pick<Slice, 'of' | 'at'>, Pick<Props, 'set'> {
  name: string;
  isChosen: boolean;
  results: readonly number[];
}

/** Choosing a row is taking that as your first result. */
const Header = memo(function Header({ of, at, name, isChosen, results, set }: HeaderProps): ReactNode {
  const choose = (): unknown =>
    set(of === 'H' ? { given: STATES[at] } : { given: 'result', results: [at, ...results.slice(1)] });
  return (
    <th scope={of === 'H' ? 'col' : 'row'} className={isChosen ? 'sliced' : undefined}>
      <button
        type="button"
        data-tone={of === 'H' ? STATES[at] : 'ink'}
        aria-current={isChosen || undefined}
        onClick={choose}
      >
        {name} <Sym>{`${of}=${at}`}</Sym>
      </button>
    </th>
  );
});

function Conditional({ of, at, cells, total, rescaled, terms }: Slice & { terms: Terms }): ReactNode {
  const impossible = of === 'Y' ? noOneCan(at) : `no one ${terms.is[at]}`;
  return (
    <dl className="slice">
      <dt>Sum the {of === 'Y' ? 'row' : 'column'}</dt>
      <dd>
        <Sym>{`p(${of}=${at})`}</Sym>
        {` = ${decimal(cells[0])} + ${decimal(cells[1])} = ${decimal(total)}`}
      </dd>
      <dt>Divide by that</dt>
      <dd>
        <Sym>{`p(${of === 'Y' ? 'H' : 'Y'} | ${of}=${at})`}</Sym>
        {rescaled ? ' = ' : ` is undefined: ${impossible}`}
        {rescaled && (
          <Em tone={of === 'Y' ? 'posterior' : 'data'}>{`(${entry(rescaled, 0)}, ${entry(rescaled, 1)})`}</Em>
        )}
      </dd>
    </dl>
  );
}

export function JointTable({
  values,
  model: { outcomes, prior, slice, terms },
  set,
  readout,
}: Props): ReactNode {
  const { results } = values;
  const isChosen = (of: Slice['of'], at: number): boolean => slice.of === of && slice.at === at;
  const header = (of: Slice['of'], at: number): ReactNode => (
    <Header
      of={of}
      at={at}
      name={(of === 'H' ? terms.names : RESULTS)[at]!}
      isChosen={isChosen(of, at)}
      results={results}
      set={set}
    />
  );
  const sliced = (isSliced: boolean): string | undefined => (isSliced ? 'sliced' : undefined);
  return (
    <Block
      title={results.length > 1 ? 'Joint distribution, first test' : 'Joint distribution'}
      tools={
        <a className="to-bayes-table" href={bayesTableLink(values)}>
          Open as a Bayes table
        </a>
      }
      instruction="Choose a row or column to condition on"
    >
      <Table label="Joint distribution of the result Y and the state H">
        <thead>
          <tr>
            <td />
            {header('H', 0)}
            {header('H', 1)}
            <th scope="col">
              <Sym>p(Y)</Sym>
            </th>
          </tr>
        </thead>
        <tbody>
          {outcomes.map(({ joint }, y) => (
            <tr key={y}>
              {header('Y', y)}
              {joint.map((_, h) => (
                <td key={h} className={sliced(isChosen('Y', y) || isChosen('H', h))}>
                  <Readout {...readout(`joint-y${y}-h${h}`)} />
                </td>
              ))}
              <td className={sliced(isChosen('Y', y))} data-tone="muted">
                <Readout {...readout(`marginal-y${y}`)} />
              </td>
            </tr>
          ))}
          <tr data-tone="muted">
            <th scope="row">
              <Sym>p(H)</Sym>
            </th>
            {prior.map((p, h) => (
              <td key={h} className={sliced(isChosen('H', h))}>
                {decimal(p, prior[1 - h])}
              </td>
            ))}
            <td>1</td>
          </tr>
        </tbody>
      </Table>
      <Conditional {...slice} terms={terms} />
    </Block>
  );
}
