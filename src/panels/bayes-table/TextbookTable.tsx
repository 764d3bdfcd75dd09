import type { ReactNode } from 'react';
import { Block, Head, Table } from '../../ui/Figure';
import { Readout } from '../../ui/Readout';
import { Em } from '../../ui/Text';
import type { Model, Props } from './model';
import { isSimple, outcomeOf, percentOf, written, writtenAlike } from './wording';

const MOST_FORECAST = 8;

/** What the shown clue would show if it were observed once more. */
function Forecast({ model: { clues, shown, nextOfShown: next } }: { model: Model }): ReactNode {
  const { name, outcomes } = clues[shown]!;
  if (!next) return null;
  const all = outcomes.map((_, y) => y);
  const isCut = all.length > MOST_FORECAST;
  const told = isCut ? all.sort((a, b) => next[b]!.value - next[a]!.value).slice(0, MOST_FORECAST / 2) : all;
  return (
    <p className="forecast">
      <Em>Next observation{clues.length > 1 && ` of “${name}”`}:</Em> {isCut && 'most likely '}
      {told.map((y, index) => (
        <span key={y}>
          {outcomeOf(1, name, outcomes[y]!)}&nbsp;<Em tone="posterior">{percentOf(next, y)}</Em>
          {index < told.length - 1 && ', '}
        </span>
      ))}
    </p>
  );
}

export function TextbookTable({ model, values, readout }: Props): ReactNode {
  const { names, prior, likelihood, products, evidence, posterior, leaders, flaw } = model;
  const [priors, likelihoods, productsAndSum] = [prior, likelihood, [...products, evidence]].map(
    writtenAlike,
  );
  const fractions = posterior?.every(isSimple) && posterior.map(written);
  return (
    <Block
      title="The Bayes table"
      description="The prior, likelihood, product and posterior of each hypothesis."
    >
      <Table label="Prior, likelihood, product and posterior of each hypothesis">
        <Head
          names={[null, 'Prior', 'Likelihood', 'Product', 'Posterior']}
          tones={[undefined, 'prior', 'data', undefined, 'posterior']}
        />
        <tbody>
          {names.map((name, h) => (
            <tr key={h} className={leaders.length === 1 && leaders[0] === h ? 'sliced' : undefined}>
              <th scope="row">{name}</th>
              <td data-tone="prior">{priors![h]}</td>
              <td data-tone="data">{likelihoods![h]}</td>
              <td>{productsAndSum![h]}</td>
              <td data-tone="posterior">
                {fractions && fractions[h]!.includes('/') && (
                  <span className="fraction">{fractions[h]} </span>
                )}
                <Readout {...readout(`posterior-${h + 1}`)} why="undefined" />
              </td>
            </tr>
          ))}
          <tr data-tone="muted">
            <th scope="row">Sum</th>
            <td>{!flaw && 1}</td>
            <td />
            <td>{productsAndSum!.at(-1)}</td>
            <td>{posterior && '100%'}</td>
          </tr>
        </tbody>
      </Table>
      {values.view === 'mosaic' && <Forecast model={model} />}
    </Block>
  );
}
