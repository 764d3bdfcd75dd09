import { useEffect, useRef, type ReactNode } from 'react';
import { askedFor, type Problem } from '../features/practice/problem';
import type { PanelProps, Parts } from '../panels/panel';
import type { Inputs } from '../scenario/spec';
import { isDragging, useLab } from '../store/store';
import { Readout } from '../ui/Readout';
import type { BoundPanel } from './usePanelProps';

const SETTLE_MS = 700;

/**
 * The answer as a number and a sentence, with the pinned answer beside it.
 * Screen readers hear it once a change settles.
 */
export function AnswerLine({
  parts,
  props,
  headlines,
  isBusy,
  problem,
}: {
  parts: Parts;
  props: PanelProps<Inputs, unknown>;
  headlines: BoundPanel['headlines'];
  isBusy: boolean;
  problem: Problem | undefined;
}): ReactNode {
  const { values, pinned } = props;
  const { readout, value, text } = headlines.now;
  const shown = useRef<HTMLParagraphElement>(null);
  const spoken = useRef<HTMLParagraphElement>(null);
  const openingValues = useRef(values);
  const isMoving = useLab(isDragging) || isBusy;

  useEffect(() => {
    if (isMoving || (values === openingValues.current && !spoken.current!.textContent)) return undefined;
    const timer = setTimeout(() => (spoken.current!.textContent = shown.current!.textContent), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [values, isMoving]);

  return (
    <div className="answer">
      <p ref={shown} className="answer-text">
        <strong className={text.length > 8 ? 'headline long' : 'headline'} data-tone="posterior">
          <Readout name={readout} value={value} text={text} />
        </strong>{' '}
        <span className="sentence">
          {headlines.isOwn || !problem ? (
            <parts.Answer {...props} />
          ) : (
            `${value === null ? 'Undefined here:' : 'is'} ${askedFor(problem)}.`
          )}
        </span>
      </p>
      {pinned && (
        <p className="pinned" data-tone="ghost">
          <b>{headlines.pinned!.text}</b> {pinned.label}
        </p>
      )}
      <p ref={spoken} className="spoken" role="status" />
    </div>
  );
}
