import { useId, useState, type ReactNode } from 'react';
import type { PanelProps, Parts } from '../../panels/panel';
import type { Question } from '../../panels/question';
import { rowCount, type Data } from '../../scenario/data';
import { writeLinkNumber } from '../../scenario/numberText';
import { quote } from '../../scenario/refusal';
import { dataOf, type Inputs, type Values } from '../../scenario/spec';
import { typeGuess } from '../../store/actions';
import { currentScenario, useLab } from '../../store/store';
import { exactPercent, plural } from '../../ui/format';
import { Alert } from '../../ui/Text';
import { readGuess, submitGuess } from './guess';

const MAX_ROWS_LISTED = 12;

/** The data is an input, but the figure that shows it is withheld, so it is listed. */
function GivenData({ data }: { data: Data }): ReactNode {
  const rows = rowCount(data);
  const listed = Array.from({ length: Math.min(rows, MAX_ROWS_LISTED) }, (_, row) => {
    const cells = data.columns.map((column) => writeLinkNumber(column[row]!).replace('-', '−'));
    return cells.length > 1 ? `(${cells.join(',\u00a0')})` : cells[0];
  });
  return (
    <p className="given">
      Data, {plural(rows, 'point')}: <b data-tone="data">{listed.join(', ')}</b>
      {rows > MAX_ROWS_LISTED && ', and so on'}
    </p>
  );
}

export interface AskProps {
  question: Question<Values, unknown>;
  props: PanelProps<Inputs, unknown>;
}

/** An open question, in place of the figures. It is no `<form>`, which a sandboxed frame may not submit. */
export function Ask({ question, props: { values, model } }: AskProps): ReactNode {
  const text = useLab((state) => state.guess);
  const [fault, setFault] = useState<string>();
  const id = useId();
  const data = !question.ignoresData && dataOf(values);
  const { guess } = readGuess(text, question);
  const reveal = (): void => setFault(submitGuess(question));
  return (
    <div className="ask">
      <h2>Predict first</h2>
      <p id={`${id}-prompt`} className="prompt">
        {question.prompt(values, model)}
      </p>
      {data && rowCount(data) > 0 && <GivenData data={data} />}
      <div className="buttons">
        <label htmlFor={id}>Your answer</label>
        <input
          id={id}
          type="text"
          autoComplete="off"
          aria-describedby={`${id}-prompt`}
          value={text}
          onKeyDown={(event) => event.key === 'Enter' && reveal()}
          onChange={(event) => {
            typeGuess(event.target.value);
            setFault(undefined);
          }}
        />
        <button type="button" className="primary" onClick={reveal}>
          Reveal
        </button>
      </div>
      <p className="note">
        {question.isProbability && guess !== null
          ? `Read as ${exactPercent(guess)}.`
          : 'A decimal, a percentage or a fraction. You may leave it empty.'}
      </p>
      <Alert>{fault}</Alert>
      <span className="veiled" data-quantity={question.readout} data-value="" aria-hidden="true">
        ?
      </span>
    </div>
  );
}

/** A panel's questions load with the panel, so a link's `ask` is checked here and not with its other keys. */
export function UnknownQuestion({ parts }: { parts: Parts }): ReactNode {
  const ask = useLab((state) => currentScenario(state).ask);
  const known = parts.questions.map(({ readout }) => readout);
  return (
    <Alert>
      {ask !== null &&
        !known.includes(ask) &&
        `ask: This panel has no question ${quote(ask)}. It has ${known.join(', ')}.`}
    </Alert>
  );
}
