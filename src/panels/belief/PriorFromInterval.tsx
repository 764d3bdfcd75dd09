import { useState, type ReactNode } from 'react';
import type { Interval } from '../../math/distributions/distribution';
import type { ChangeResult } from '../../scenario/change';
import { orRefusal, Refusal } from '../../scenario/refusal';
import { readNumber, whenReadable } from '../../ui/controls/calculator';
import { Button } from '../../ui/controls/Group';
import { inFull } from '../../ui/format';
import { Alert } from '../../ui/Text';
import './belief.css';

interface PriorFromIntervalProps {
  /** What the boxes start with. */
  example: Interval;
  /** The ends must lie strictly inside it. */
  support: Interval;
  onSet: (interval: Interval, level: number) => ChangeResult;
}

function readStatement(texts: readonly string[], [least, greatest]: Interval): [Interval, number] {
  const level = readNumber(texts[0]!, 'percent');
  const [low, high] = [readNumber(texts[1]!, 'plain'), readNumber(texts[2]!, 'plain')];
  if (!(level >= 0.01 && level <= 0.999999))
    throw new Refusal('How sure you are must be from 1% to 99.9999%.');
  if (low >= high) throw new Refusal(`The first end, ${inFull(low)}, must be below the second.`);
  if (low <= least)
    throw new Refusal(`Some belief is left below the first end, so it must be above ${least}.`);
  if (high >= greatest)
    throw new Refusal(`Some belief is left above the second end, so it must be below ${greatest}.`);
  return [[low, high], level];
}

/**
 * "I am 90% sure that it lies between 0.2 and 0.4." The three numbers count only together,
 * so a button sets the prior.
 */
export function PriorFromInterval({ example, support, onSet }: PriorFromIntervalProps): ReactNode {
  const [typed, setTyped] = useState<readonly (string | null)[]>([null, null, null]);
  const [fault, setFault] = useState<string>();
  const texts = [90, ...example].map((value, index) => typed[index] ?? String(value));
  const submit = (): void =>
    whenReadable(texts.join('/'), () =>
      setFault(orRefusal(() => onSet(...readStatement(texts, support))).refusal),
    );
  const box = (index: number, label: string): ReactNode => (
    <input
      type="text"
      autoComplete="off"
      aria-label={label}
      value={texts[index]}
      onKeyDown={({ key }) => key === 'Enter' && submit()}
      onChange={({ target }) => {
        setTyped(typed.with(index, target.value));
        setFault(undefined);
      }}
    />
  );
  return (
    <div className="prior-interval" role="group" aria-label="Set the prior from an interval">
      I am {box(0, 'How sure, in percent')}% sure that it lies between {box(1, 'Lower end')} and{' '}
      {box(2, 'Upper end')} <Button onClick={submit}>Set the prior</Button>
      <Alert>{fault}</Alert>
    </div>
  );
}
