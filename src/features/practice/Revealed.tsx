import { useEffect, useRef, useState, type ReactNode } from 'react';
import { CHAPTERS } from '../../panels/chapters';
import { textOf, type ReadoutData } from '../../panels/readout';
import { setQuestion } from '../../store/actions';
import { useLab } from '../../store/store';
import { niceRange, padded } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Dots, Segments } from '../../ui/chart/marks';
import { Button } from '../../ui/controls/Group';
import { exactPercent, percent, short } from '../../ui/format';
import { Em, Key } from '../../ui/Text';
import { guessText, type Guess } from './guess';
import { hasAnswer, type Problem } from './problem';
import { useProgress } from './progress';
import { practiceChapter, practicePanel } from './session';
import { Solution } from './Statement';
import type { Verdict } from './verdict';

/** Beside a near miss it has enough digits to show the difference. */
function answerText(answer: ReadoutData, judged: { guess: Guess; verdict: Verdict } | null): string {
  const { value, isProbability } = answer;
  if (value === null) return 'undefined for these inputs';
  const miss = judged && judged.verdict.kind !== 'right' ? Math.abs(judged.guess.value / value - 1) : 1;
  const digits = Math.min(12, 2 - Math.floor(Math.log10(miss)));
  if (miss < 0.01) return isProbability ? `${short(100 * value, digits)}%` : short(value, digits);
  return isProbability ? percent(value) : Number.isInteger(value) ? short(value, 12) : textOf(answer);
}

function NumberLine({
  guess,
  answer,
  isProbability,
}: {
  guess: number;
  answer: number;
  isProbability?: boolean;
}): ReactNode {
  const [low, high] = [Math.min(guess, answer), Math.max(guess, answer)];
  const domain =
    isProbability && low >= 0 && high <= 1 ? ([0, 1] as const) : niceRange(...padded([low, high], 0.4), 3);
  return (
    <div className="number-line" aria-hidden="true">
      <Chart
        x={{ domain, format: isProbability ? exactPercent : undefined }}
        y={{ domain: [-1, 1], ticks: [] }}
      >
        <Segments
          segments={[
            [
              [domain[0], 0],
              [domain[1], 0],
            ],
          ]}
          tone="muted"
          weight="thin"
        />
        <Dots points={[[answer, 0]]} tone="posterior" shape="diamond" size={0.45} />
        <Dots points={[[guess, 0]]} tone="mistake" shape="cross" size={0.36} />
      </Chart>
    </div>
  );
}

/** Goes on with the chapter that is being practiced, if the panel on screen is in it. */
function nextProblem(): void {
  const { panel } = useLab.getState();
  const chapter = CHAPTERS.find(({ id }) => id === useProgress.getState().chapter);
  if (chapter?.panels.includes(panel)) practiceChapter(chapter.id);
  else practicePanel(panel);
}

const OPENINGS = {
  right: 'Right.',
  close: 'Close, but more digits are needed.',
  slip: 'Not quite.',
  wrong: 'Not quite.',
};

/** After Reveal: the guess against the truth, the slip if it is a known one, and the solution. */
export function Revealed({
  problem,
  judged,
}: {
  problem: Problem;
  judged: { guess: Guess; verdict: Verdict } | null;
}): ReactNode {
  const { question, answer } = problem;
  const element = useRef<HTMLDivElement>(null);
  const isLed = useLab(({ playing, present }) => playing !== null || present);
  // In a lesson or a lecture, the caption or the speaker explains.
  const [showsSolution, setShowsSolution] = useState(!isLed && judged?.verdict.kind !== 'right');
  // The box that had the focus is gone.
  useEffect(() => element.current!.focus({ preventScroll: true }), []);
  return (
    <div ref={element} className="outcome" role="group" aria-label="Your answer and the truth" tabIndex={-1}>
      <p data-verdict={judged?.verdict.kind}>
        {judged && (
          <>
            <b>{OPENINGS[judged.verdict.kind]}</b> You said{' '}
            <Em tone="mistake">
              <Key shape="cross">{guessText(judged.guess, answer.isProbability)}</Key>
            </Em>
            . {judged.verdict.kind === 'slip' && judged.verdict.mistake.explanation}{' '}
          </>
        )}
        {question.title}:{' '}
        <Em tone="posterior">
          <Key shape="diamond">{answerText(answer, judged)}</Key>
        </Em>
        .
      </p>
      {judged && (
        <NumberLine guess={judged.guess.value} answer={answer.value!} isProbability={answer.isProbability} />
      )}
      {showsSolution && hasAnswer(problem) && <Solution problem={problem} />}
      <div className="buttons">
        {!isLed && (
          <button type="button" className="primary" onClick={nextProblem}>
            Next problem
          </button>
        )}
        <Button onClick={() => setShowsSolution(!showsSolution)}>
          {showsSolution ? 'Hide solution' : 'Solution'}
        </Button>
        <Button onClick={() => setQuestion(null)}>Done</Button>
      </div>
    </div>
  );
}
