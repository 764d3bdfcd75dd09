import { useId, type ReactNode } from 'react';
import type { Parts } from '../../panels/panel';
import { quote } from '../../scenario/refusal';
import { dataOf, type Values } from '../../scenario/spec';
import { setQuestion, typeGuess } from '../../store/actions';
import { currentScenario, useLab } from '../../store/store';
import { Button, Buttons } from '../../ui/controls/Group';
import { DataList } from '../../ui/DataList';
import { short } from '../../ui/format';
import { Alert } from '../../ui/Text';
import { readGuess, type Guess } from './guess';
import { askedFor, hasAnswer, type Problem } from './problem';
import { reveal } from './reveal';
import { judge } from './verdict';

/** The data is an input, but the figure that shows it is withheld, so it is listed. */
const MAX_ROWS_LISTED = 12;

/** A decimal with the digits that were typed, and arithmetic with its value: "2/3 ≈ 0.6667". */
export function guessText({ text, value, digits }: Guess, isProbability = false): string {
  if (digits !== null) return isProbability ? `${short(100 * value, 12)}%` : short(value, 12);
  const rounded = short(value);
  return `${text} ${rounded === short(value, 12) ? '=' : '≈'} ${rounded}`;
}

/** It is no `<form>`, which a sandboxed frame may not submit. */
function GuessBox({ problem, promptId }: { problem: Problem; promptId: string }): ReactNode {
  const text = useLab((state) => state.guess);
  const isChecked = useLab((state) => state.isGuessChecked);
  const id = useId();
  const { isProbability } = problem.answer;
  const { guess, fault } = readGuess(text, isProbability);
  const isClose = (typed: Guess): boolean => judge(problem, typed).kind === 'close';
  return (
    <>
      <div className="buttons">
        <label htmlFor={id}>Your answer</label>
        <input
          id={id}
          name="guess"
          type="text"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          aria-describedby={promptId}
          value={text}
          onKeyDown={(event) => event.key === 'Enter' && reveal(isProbability, isClose)}
          onChange={(event) => typeGuess(event.target.value)}
        />
        <button type="button" className="primary" onClick={() => reveal(isProbability)}>
          Reveal
        </button>
      </div>
      {isChecked && guess && isClose(guess) ? (
        <p role="status" data-verdict="close">
          <b>Close.</b> Give more digits, or the exact fraction or formula.
        </p>
      ) : (
        <p className="note">
          {guess && (isProbability || guess.digits === null)
            ? `Read as ${guessText(guess, isProbability)}.`
            : 'Three digits or more, a percentage, or arithmetic such as 2/3 or sqrt(5). You may leave it empty.'}
        </p>
      )}
      <Alert>{isChecked && fault}</Alert>
    </>
  );
}

function NoAnswer({ problem }: { problem: Problem }): ReactNode {
  const { value, why } = problem.answer;
  return (
    <>
      <p>
        For these inputs, {askedFor(problem)} is {value === null ? 'undefined' : 'infinite'}
        {value === null && why && ` (${why})`}, so there is nothing to predict. Change an input to get a
        question.
      </p>
      <Buttons>
        <Button onClick={() => setQuestion(null)}>Show the panel</Button>
      </Buttons>
    </>
  );
}

/** An open question, in place of the figures. */
export function Ask({
  problem,
  values,
  model,
}: {
  problem: Problem;
  values: Values;
  model: unknown;
}): ReactNode {
  const promptId = useId();
  const { question } = problem;
  const data = !question.ignoresData && dataOf(values);
  return (
    <div className="ask">
      {hasAnswer(problem) ? (
        <>
          <h2>Predict first</h2>
          <p id={promptId} className="prompt">
            {question.prompt(values, model)}
          </p>
          {data && <DataList className="given" data={data} most={MAX_ROWS_LISTED} />}
          <GuessBox problem={problem} promptId={promptId} />
        </>
      ) : (
        <NoAnswer problem={problem} />
      )}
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
