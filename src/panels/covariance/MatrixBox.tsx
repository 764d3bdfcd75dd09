import { memo, type ReactNode } from 'react';
import { checked } from '../../scenario/inputs';
import { writeTypedNumber } from '../../scenario/numberText';
import { readNumber } from '../../ui/controls/calculator';
import { useTyping } from '../../ui/controls/useTyping';
import { Alert, Note, Sym } from '../../ui/Text';
import type { Field } from '../panel';
import type { Inputs } from './inputs';

const LABELS = ['Variance across', 'Covariance, first row', 'Covariance, second row', 'Variance up'];
/** Each entry's place in the transpose. */
const MIRRORS = [0, 2, 1, 3];
/** No one-line box can hold it. */
const SEPARATOR = '\n';

/**
 * Σ in four boxes that are typed as one value. Entries that are not positive definite stay in their boxes,
 * refused, until the rest fit them, so a new matrix can be typed in any order.
 */
export const MatrixBox = memo(function MatrixBox({
  input,
  value,
  onChange,
  meaning,
}: Field<Inputs, 'cov'> & { meaning: string }): ReactNode {
  const shown = value.map((entry) => writeTypedNumber(entry, 'plain'));
  const read = (typed: string): readonly number[] =>
    checked(
      input,
      typed.split(SEPARATOR).map((entry) => readNumber(entry, 'plain')),
    );
  const { text, fault, faultId, inputProps, type } = useTyping(shown.join(SEPARATOR), read, onChange);
  const entries = text.split(SEPARATOR);
  return (
    <div className="matrix-box" role="group" aria-label="Covariance matrix">
      <Sym>Σ =</Sym>
      <div className="entries">
        {LABELS.map((label, i) => (
          <span key={label} className="box" data-invalid={fault ? '' : undefined}>
            <input
              {...inputProps}
              aria-label={label}
              value={entries[i]}
              onChange={({ target }) =>
                type(entries.with(i, target.value).with(MIRRORS[i]!, target.value).join(SEPARATOR))
              }
            />
          </span>
        ))}
      </div>
      <Note>Variances on the diagonal, and the covariance twice.</Note>
      {!fault && <Note>{meaning}</Note>}
      <Alert id={faultId}>
        {fault && `${fault} Σ is still ${input.describe(value)}. Type on, or press Escape.`}
      </Alert>
    </div>
  );
});
