import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { ChangeResult, Gesture } from '../../scenario/change';
import { useGestures, useIsCurrent } from '../../ui/controls/gestures';
import { Button, Buttons } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { spec } from './inputs';
import type { Props } from './model';

/** The first steps move the most, so they get the most time. */
function pauseAfter(step: number): number {
  return Math.max(35, 750 * 0.91 ** step);
}

/** Steps through EM. The last step is the converged fit, which a link gives by leaving the step out. */
export function Player({ values, model: { run, isSettled }, set }: Props): ReactNode {
  const gestures = useGestures();
  // Playing is one gesture, so that it is one undo step, and any other change stops it.
  const [playing, setPlaying] = useState<Gesture>();
  const isPlaying = useIsCurrent(playing);
  const stop = (): void => setPlaying(undefined);
  const last = run?.fitted.lastStep ?? 2;
  const step = run && isSettled ? (run.step ?? last) : (values.step ?? last);
  const isAtEnd = run && isSettled ? run.step === null : values.step === null;
  const goTo = (to: number): ChangeResult => set({ step: isSettled && to >= last ? null : to });
  const advance = useEffectEvent(() => (isAtEnd ? stop() : playing?.add(() => goTo(step + 1))));

  useEffect(() => {
    if (!isPlaying || !isSettled) return undefined;
    const timer = setTimeout(advance, isAtEnd ? 0 : pauseAfter(step));
    return () => clearTimeout(timer);
  }, [isPlaying, isSettled, isAtEnd, step]);

  const noFit = !run && 'There is no fit to step through yet.';
  const start = (): void => {
    const gesture = gestures.begin();
    if (isAtEnd) gesture.add(() => goTo(0));
    setPlaying(gesture);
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
        <Button whyNot={noFit} onClick={isPlaying ? stop : start}>
          {isPlaying ? 'Pause' : 'Play'}
        </Button>
        <Button whyNot={noFit || (step === 0 && 'This is the start.')} onClick={() => goTo(step - 1)}>
          Back
        </Button>
        <Button whyNot={noFit} onClick={() => goTo(isAtEnd ? 0 : step + 1)}>
          {isAtEnd ? 'To the start' : step % 2 === 0 ? 'E step' : 'M step'}
        </Button>
      </Buttons>
    </>
  );
}
