import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { beginGesture, endGesture } from '../../store/actions';
import { useLab, type Gesture } from '../../store/store';
import { Button, Buttons } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { spec } from './inputs';
import type { Props } from './model';

/** The first steps move the most, so they get the most time. */
function pauseAfter(step: number): number {
  return Math.max(35, 750 * 0.91 ** step);
}

/** Plays as one gesture, so that it is one undo step, and so that whatever ends a gesture stops it. */
function usePlaying(): [isPlaying: boolean, play: () => void] {
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    if (!isWanted) return undefined;
    const isPlay = (gesture: Gesture | null): boolean => gesture?.byPointer === false;
    const unsubscribe = useLab.subscribe(({ gesture }) => isPlay(gesture) || setWanted(false));
    return () => {
      unsubscribe();
      if (isPlay(useLab.getState().gesture)) endGesture();
    };
  }, [isWanted]);
  const play = (): void => {
    endGesture();
    beginGesture(false);
    setWanted(true);
  };
  return [isWanted, play];
}

/** Steps through EM. The last step is the converged fit, which a link gives by leaving the step out. */
export function Player({ values, model: { run, isSettled }, set }: Props): ReactNode {
  const [isPlaying, play] = usePlaying();
  const last = run?.fitted.lastStep ?? 2;
  const step = run && isSettled ? (run.step ?? last) : (values.step ?? last);
  const isAtEnd = run && isSettled ? run.step === null : values.step === null;
  const goTo = (to: number): boolean => set({ step: isSettled && to >= last ? null : to });
  const advance = useEffectEvent(() => goTo(step + 1));

  useEffect(() => {
    if (!isPlaying || !isSettled) return undefined;
    const timer = isAtEnd ? setTimeout(endGesture) : setTimeout(advance, pauseAfter(step));
    return () => clearTimeout(timer);
  }, [isPlaying, isSettled, isAtEnd, step]);

  const byHand = (to: number): void => {
    endGesture();
    goTo(to);
  };
  const start = (): void => {
    play();
    if (isAtEnd) goTo(0);
  };
  return (
    <>
      <Slider
        name="step"
        input={spec.inputs.step.inner}
        tone="posterior"
        range={{ min: 0, max: last }}
        value={step}
        onChange={goTo}
      />
      <Buttons>
        <Button disabled={!run} onClick={isPlaying ? endGesture : start}>
          {isPlaying ? 'Pause' : 'Play'}
        </Button>
        <Button disabled={!run || step === 0} onClick={() => byHand(step - 1)}>
          Back
        </Button>
        <Button disabled={!run} onClick={() => byHand(isAtEnd ? 0 : step + 1)}>
          {isAtEnd ? 'To the start' : step % 2 === 0 ? 'E step' : 'M step'}
        </Button>
      </Buttons>
    </>
  );
}
