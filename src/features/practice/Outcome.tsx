import { useEffect, useRef, type ReactNode } from 'react';
import type { Verdict } from '../../panels/question';
import { setQuestion } from '../../store/actions';
import { useLab } from '../../store/store';
import { niceRange, padded } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Dots, Segments } from '../../ui/chart/marks';
import { Button } from '../../ui/controls/Group';
import { exactPercent, short } from '../../ui/format';
import { Em, Key } from '../../ui/Text';
import type { AskProps } from './Ask';
import { showAnswer } from './guess';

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

/** After Reveal: the guess against the truth, and the slip if it is a known one. */
export function Outcome({
  question,
  props: { model, values },
  verdict,
}: AskProps & { verdict: Verdict | null }): ReactNode {
  const guess = useLab((state) => (verdict && state.reveal?.values === values ? state.reveal.guess : null));
  const answer = question.answer(model);
  const element = useRef<HTMLDivElement>(null);
  // The form that had the focus is gone.
  useEffect(() => element.current!.focus({ preventScroll: true }), []);
  return (
    <div ref={element} className="outcome" role="group" aria-label="Your answer and the truth" tabIndex={-1}>
      <p>
        {verdict && <b>{verdict.kind === 'right' ? 'Right. ' : 'Not quite. '}</b>}
        {guess !== null && (
          <>
            You said{' '}
            <Em tone="mistake">
              <Key shape="cross">{question.isProbability ? exactPercent(guess) : short(guess, 12)}</Key>
            </Em>
            . {verdict?.kind === 'slip' && verdict.mistake.explanation}{' '}
          </>
        )}
        {question.title}:{' '}
        <Em tone="posterior">
          <Key shape="diamond">
            {answer === null
              ? 'undefined for these inputs'
              : showAnswer(answer, question, question.scale?.(model))}
          </Key>
        </Em>
        .
      </p>
      {guess !== null && answer !== null && Number.isFinite(answer) && (
        <NumberLine guess={guess} answer={answer} isProbability={question.isProbability} />
      )}
      <Button onClick={() => setQuestion(null)}>Done</Button>
    </div>
  );
}
