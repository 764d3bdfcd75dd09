import type { ReactNode } from 'react';
import { clamp, times } from '../../math/arrays';
import { Fold } from '../../ui/Fold';
import { whole } from '../../ui/format';
import { Readouts, Row } from '../../ui/Readout';
import { ResultTable } from '../../ui/ResultTable';
import { Note } from '../../ui/Text';
import { Facts } from './Facts';
import { Ranking } from './FitFigures';
import { FAMILY_NAMES } from './inputs';
import { chancesAt, type Props } from './model';
import { chanceText } from './wording';

const MAX_ROWS = 31;

/** The whole support if it is short, and otherwise the values around the one that is looked up. */
function ValueTable({ values, model: { distribution } }: Props): ReactNode {
  const [least, greatest] = distribution.support;
  const count = Math.min(MAX_ROWS, greatest - least + 1);
  const first = clamp(Math.round(values.at) - (count >> 1), least, Math.min(greatest, 1e15) - count + 1);
  const rows = times(count, (i) => [
    whole(first + i),
    ...chancesAt(distribution, first + i).map((one) => chanceText(one, values)),
  ]);
  return (
    <>
      <ResultTable
        label="Probabilities of each value"
        head={['x', 'P(X = x)', 'P(X ≤ x)', 'P(X ≥ x)']}
        rows={rows}
      />
      {count <= greatest - least && <Note>The table follows the value in Look up.</Note>}
    </>
  );
}

function OtherForms({ values, model: { family } }: Props): ReactNode {
  return (
    <>
      <p>{family.otherForm(values)}</p>
      <p>{family.relatives}</p>
      <Readouts>
        <Row label="In SciPy">
          <code>{family.scipy}</code>
        </Row>
        <Row label="In R">
          <code>{family.r.density}</code>
        </Row>
      </Readouts>
    </>
  );
}

export function Details(props: Props): ReactNode {
  const { values, model, set } = props;
  const { isDiscrete } = model.distribution;
  return (
    <>
      {model.data && (
        <>
          <Fold title="All the families, by AIC" isLazy>
            <Ranking ranking={model.ranking} family={values.family} set={set} />
            <Note>
              {isDiscrete ? 'Only families of counts are ranked' : 'Only continuous families are ranked'},
              because a probability and a density are in different units. Left out too are those whose maximum
              is at an edge or on whole numbers
              {isDiscrete && ', and those that need a number of trials unless one is on screen'}. The lowest
              AIC may still fit badly: see the Q–Q plot.
            </Note>
          </Fold>
          <Fold title={`${FAMILY_NAMES[values.family]}: formula, mean and quantiles`}>
            <Facts {...props} />
          </Fold>
        </>
      )}
      {isDiscrete && (
        <Fold title="Table of values" isLazy>
          <ValueTable {...props} />
        </Fold>
      )}
      <Fold title="Other forms, and relatives" isLazy>
        <OtherForms {...props} />
      </Fold>
    </>
  );
}
