import { useEffect, useId, useRef, type ReactNode } from 'react';
import type { Parts } from '../../panels/panel';
import { quote } from '../../scenario/refusal';
import { setQuestion } from '../../store/actions';
import { typeGuess } from '../../store/attempt';
import { currentScenario, useLab } from '../../store/store';
import { Button, Buttons } from '../../ui/controls/Group';
import { Fold } from '../../ui/Fold';
import { Alert } from '../../ui/Text';
import { GuessBox } from './GuessBox';
import { askedFor, hasAnswer, lacksInputs, type Problem } from './problem';
import { submitGuess } from './reveal';
import { Inputs, Statement } from './Statement';
import { useKeptAttempt } from './useKeptAttempt';

const MAX_ROWS_LISTED = 12;

function Posed({ problem }: { problem: Problem }): ReactNode {
  const text = useLab((state) => state.guess);
  const checked = useLab((state) => state.checked.at(-1));
  const isPracticing = useLab((state) => state.isPracticing);
  // Each new problem brings a new, empty list of checked guesses.
  const attempt = useLab((state) => (state.checked.length === 0 ? state.checked : null));
  useKeptAttempt();
  const promptId = useId();
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!isPracticing || !attempt) return;
    box.current!.closest('.ask')!.scrollIntoView({ block: 'nearest' });
    box.current!.focus();
  }, [isPracticing, attempt]);
  return (
    <>
      <h2>{isPracticing ? 'Practice' : 'Predict first'}</h2>
      <Statement problem={problem} id={promptId} mostRows={MAX_ROWS_LISTED} />
      {/* Some panels hide controls while a question is open. With a worker, there is no quick way to tell which inputs matter. */}
      {lacksInputs(problem) && !problem.parts.job?.request(problem.values) && (
        <Fold title="The inputs" isLazy>
          <Inputs problem={problem} />
        </Fold>
      )}
      <GuessBox
        ref={box}
        {...{ problem, promptId, text, checked }}
        onType={typeGuess}
        onCheck={() => submitGuess(problem, true)}
      >
        <Button onClick={() => submitGuess(problem, false)}>Reveal</Button>
      </GuessBox>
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

/**
 * An open question, in place of the figures.
 * While a worker is busy, an answer that is not there yet may still come.
 */
export function Ask({ problem, isBusy }: { problem: Problem; isBusy: boolean }): ReactNode {
  return (
    <div className="ask">
      {hasAnswer(problem) ? <Posed problem={problem} /> : !isBusy && <NoAnswer problem={problem} />}
      <span className="veiled" data-quantity={problem.question.readout} data-value="" aria-hidden="true">
        ?
      </span>
    </div>
  );
}

/**
 * For a link whose `ask` poses no problem.
 * A panel's readouts load with the panel, so it is checked here and not with the other keys.
 */
export function UnknownQuestion({ parts }: { parts: Parts }): ReactNode {
  const ask = useLab((state) => currentScenario(state).ask);
  const known = parts.questions.map(({ readout }) => readout).join(', ');
  return (
    <Alert>
      {ask !== null &&
        `ask: This panel has no question or readout ${quote(ask)}. Its questions are ${known}.`}
    </Alert>
  );
}
