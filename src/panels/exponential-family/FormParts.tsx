import { memo, type ReactNode } from 'react';
import { times } from '../../math/arrays';
import { density } from '../../math/distributions/distribution';
import { simplestBetween } from '../../math/simplest';
import { Block } from '../../ui/Figure';
import { chance } from '../../ui/format';
import { Formula } from '../../ui/formula/Formula';
import { tex } from '../../ui/formula/tex';
import { Readouts, Row } from '../../ui/Readout';
import { ResultTable } from '../../ui/ResultTable';
import { Sym } from '../../ui/Text';
import { useHeld } from '../../ui/useHeld';
import type { Family } from './family';
import type { Model, Props } from './model';
import { amount } from './wording';

const FORM = tex`p(x\mid\eta)=h(x)\exp\{\posterior\eta^\top\data{T(x)}-A(\eta)\}`;

/** h, T, η and A for this family. */
export const FormParts = memo(function FormParts({ formulas }: Pick<Family, 'formulas'>): ReactNode {
  return (
    <Block title="One form for every family">
      <p className="form">
        <Formula>{FORM}</Formula>
      </p>
      <Readouts>
        <Row label="Base" symbol="h">
          <Formula>{formulas.base}</Formula>
        </Row>
        <Row label="Statistic" symbol="T" tone="data">
          <Formula>{formulas.statistic}</Formula>
        </Row>
        <Row label="Parameter" symbol="η" tone="posterior">
          <Formula>{formulas.eta}</Formula>
        </Row>
        <Row label="Log normalizer" symbol="A">
          <Formula>{formulas.logPartition}</Formula>
        </Row>
      </Readouts>
    </Block>
  );
});

const MOST_ROWS = 4;
const COLUMNS = ['x', 'h(x)', 'η · T(x)', 'p(x | η)'].map((name) => <Sym key={name}>{name}</Sym>);

/** Every outcome if there are few, and otherwise a few round ones in the body of the distribution. */
function examplesOf({ distribution: { support, isDiscrete, mean, variance } }: Model): number[] {
  const sd = Math.sqrt(variance!);
  if (!isDiscrete)
    return [
      ...new Set([-1, 0, 1].map((z) => simplestBetween(mean! + (z - 0.25) * sd, mean! + (z + 0.25) * sd))),
    ];
  const first = Number.isFinite(support[1]) ? support[0] : Math.max(0, Math.round(mean!) - 2);
  return times(Math.min(MOST_ROWS, support[1] - first + 1), (i) => first + i);
}

/** The form, worked out for a few outcomes. */
export function Assembled({ model }: Props): ReactNode {
  const { distribution, logBase, logPartition, exponentAt } = model;
  const positive = (log: number): string => amount(Math.exp(log) || Number.MIN_VALUE, 3);
  const rowAt = (x: number): string[] => [
    amount(x, 15),
    positive(logBase(x)),
    amount(exponentAt(x), 3),
    distribution.isDiscrete
      ? chance(density(distribution, x) || Number.MIN_VALUE)
      : positive(distribution.logDensity(x)),
  ];
  return (
    <Block
      title="Put the parts together"
      hint={`Each p is h exp(η · T − A). Here A = ${amount(logPartition, 3)}, which makes the total probability 1.`}
    >
      <ResultTable
        label="The natural form at a few outcomes"
        head={COLUMNS}
        rows={useHeld(examplesOf(model)).map(rowAt)}
        tones={[undefined, undefined, 'posterior']}
      />
    </Block>
  );
}
