import { useEffect, useRef, type ReactNode } from 'react';
import type { PanelProps, Parts } from '../panels/panel';
import type { Inputs } from '../scenario/spec';
import { isDragging, useLab } from '../store/store';
import { Readout } from '../ui/Readout';

const SETTLE_MS = 700;

/** The answer as a number and a sentence, with the pinned answer beside it. Screen readers hear it once a change settles. */
export function AnswerLine({
  parts,
  props,
  isBusy,
}: {
  parts: Parts;
  props: PanelProps<Inputs, unknown>;
  isBusy: boolean;
}): ReactNode {
  const { model, values, pinned } = props;
  const { readout, value, text } = parts.headline(model, values);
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
          <parts.Answer {...props} />
        </span>
      </p>
      {pinned && (
        <p className="pinned" data-tone="ghost">
          <b>{parts.headline(pinned.model, pinned.values).text}</b> {pinned.label}
        </p>
      )}
      <p ref={spoken} className="spoken" role="status" />
    </div>
  );
}
