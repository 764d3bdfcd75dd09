import type { ReactNode } from 'react';
import { Button, Buttons } from '../../ui/controls/Group';
import { Alert } from '../../ui/Text';
import { useDesk } from './desk';
import { cancel, readAndShow } from './loading';

/** The progress of a reading, why it was refused, or the question that it raised. */
export function Status({ className = '' }: { className?: string }): ReactNode {
  const reading = useDesk((desk) => desk.reading);
  const trouble = useDesk((desk) => desk.trouble);
  const isOpen = useDesk((desk) => desk.isOpen);
  if (reading) {
    return (
      <div className={`data-status in-progress ${className}`}>
        <label>
          Reading {reading.name}… <progress value={reading.fraction} />
        </label>
        <Button onClick={cancel}>Cancel</Button>
      </div>
    );
  }
  if (!trouble) return null;
  const { text, answers = [], about, hasTable } = trouble;
  return (
    <div className={`data-status ${className}`}>
      <Alert>
        <p>{text}</p>
        <Buttons>
          {answers.map(({ label, choices }) => (
            <Button
              key={label}
              onClick={() => void readAndShow(about!.table, { ...about!.choices, ...choices })}
            >
              {label}
            </Button>
          ))}
          {hasTable && !isOpen && (
            <Button onClick={() => useDesk.setState({ isOpen: true })}>Show the table</Button>
          )}
          <Button onClick={cancel}>{about ? 'Cancel' : 'Dismiss'}</Button>
        </Buttons>
      </Alert>
    </div>
  );
}
