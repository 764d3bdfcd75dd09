import { useId, type ReactNode, type Ref } from 'react';
import { Alert } from '../../ui/Text';
import { guessText, readGuess } from './guess';
import type { Problem } from './problem';
import { verdictOn, type Verdict } from './verdict';

interface GuessBoxProps {
  problem: Problem;
  promptId: string;
  text: string;
  /** The last text that was checked, whose verdict shows. */
  checked: string | undefined;
  onType: (text: string) => void;
  onCheck: () => void;
  ref?: Ref<HTMLInputElement>;
  /** Further buttons. */
  children?: ReactNode;
}

function Feedback({ problem, verdict }: { problem: Problem; verdict: Verdict }): ReactNode {
  if (verdict.kind === 'right') return <b>Right.</b>;
  if (verdict.kind === 'close')
    return (
      <>
        <b>Close.</b> Give more digits, or the exact fraction or formula.
      </>
    );
  return (
    <>
      <b>Not quite; try again.</b> {verdict.kind === 'slip' && verdict.mistake.explanation} <i>Hint:</i>{' '}
      {problem.question.hint}
    </>
  );
}

/** It is no `<form>`, which a sandboxed frame may not submit. */
export function GuessBox({
  problem,
  promptId,
  text,
  checked,
  onType,
  onCheck,
  ref,
  children,
}: GuessBoxProps): ReactNode {
  const id = useId();
  const { isProbability } = problem.answer;
  const { guess, fault } = readGuess(text, isProbability);
  const verdict = checked === undefined ? null : verdictOn(problem, checked);
  // A hint stays while the next try is typed. "Right" belongs to the very text that earned it.
  const shown = verdict?.kind === 'right' && checked !== text ? null : verdict;
  return (
    <div className="guess">
      <div className="buttons">
        <label htmlFor={id}>Your answer</label>
        <input
          ref={ref}
          id={id}
          name="guess"
          type="text"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          maxLength={200}
          aria-describedby={promptId}
          value={text}
          onKeyDown={(event) => event.key === 'Enter' && onCheck()}
          onChange={(event) => onType(event.target.value)}
        />
        <button
          type="button"
          className="primary"
          aria-disabled={text.trim() === '' || undefined}
          onClick={() => text.trim() && onCheck()}
        >
          Check
        </button>
        {children}
      </div>
      <p className="note">
        {guess && (isProbability || guess.digits === null)
          ? `Read as ${guessText(guess, isProbability)}.`
          : 'Give three digits or more, a percentage, or arithmetic such as 2/3 or sqrt(5).'}
      </p>
      <div aria-live="polite">
        {shown && (
          <p className="feedback" data-verdict={shown.kind}>
            <Feedback problem={problem} verdict={shown} />
          </p>
        )}
      </div>
      <Alert>{checked === text && fault}</Alert>
    </div>
  );
}
