import { useEffect, useRef, type ReactNode } from 'react';
import { panelOf } from '../../panels/directory';
import type { Choices } from '../../tables/layout';
import { Button, Buttons } from '../../ui/controls/Group';
import { Alert } from '../../ui/Text';
import { useTables, useTablesState } from './state';
import { useFocusReturn } from './useFocusReturn';

/** A question takes the focus, so that Tab leads to its answers, and gives it back. */
function Asking({ children }: { children: ReactNode }): ReactNode {
  const question = useRef<HTMLDivElement>(null);
  useFocusReturn();
  useEffect(() => question.current!.focus({ preventScroll: true }), []);
  return (
    <div className="asking" ref={question} tabIndex={-1}>
      {children}
    </div>
  );
}

/** The progress of a reading, why it was refused, or the question that it raised. */
export function Status({ className = '' }: { className?: string }): ReactNode {
  const tables = useTables();
  const { progress, holdup, draft, isDialogOpen } = useTablesState((state) => state);
  if (progress) {
    return (
      <div className={`data-status in-progress ${className}`}>
        <label>
          Reading {progress.name}… <progress value={progress.fraction} />
        </label>
        <Button onClick={() => tables.cancel()}>Cancel</Button>
      </div>
    );
  }
  if (!holdup) return null;
  const { text, table, reading, answers, suitablePanels } = holdup;
  const answer = (choices: Choices): void =>
    tables.withLoader(table!.name, (loader) => loader.read(table!, choices));
  return (
    <div className={`data-status ${suitablePanels ? 'offer' : ''} ${className}`}>
      {(answers ?? suitablePanels) ? (
        <Asking>
          <Alert>{text}</Alert>
        </Asking>
      ) : (
        <Alert>{text}</Alert>
      )}
      {answers && (
        <div className="answers" role="group" aria-label="Answers">
          {answers.map(({ label, preview, choices }) => (
            <Button key={label} onClick={() => answer(choices)}>
              <b>{label}</b> <span>{preview}</span>
            </Button>
          ))}
        </div>
      )}
      <Buttons>
        {suitablePanels?.map((panel) => (
          <Button
            key={panel}
            onClick={() => tables.withLoader(table!.name, (loader) => loader.readOnPanel(table!, panel))}
          >
            {panelOf(panel).title}
          </Button>
        ))}
        {reading && !(isDialogOpen && draft === reading) && (
          <Button onClick={() => tables.openDialog(reading)}>Show the table</Button>
        )}
        <Button onClick={() => tables.cancel()}>{(answers ?? suitablePanels) ? 'Cancel' : 'Dismiss'}</Button>
      </Buttons>
    </div>
  );
}
