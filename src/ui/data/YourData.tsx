import { useState, type ReactNode } from 'react';
import { DATASETS, lookUpDataset } from '../../tables/datasets';
import { Button } from '../controls/Group';
import { Dialog } from '../Dialog';
import { Note } from '../Text';
import type { Intake } from './intake';

/** The button by which a panel gets data. It goes last in a row of `Buttons`. */
export function YourData(intake: Intake): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (intake.kind !== 'numbers') return null;
  const inUse = DATASETS[intake.value.dataset ?? ''];
  return (
    <>
      <Button onClick={() => setOpen(true)}>Your data…</Button>
      {inUse && <Note>Data: {inUse.credit}</Note>}
      {isOpen && (
        <Dialog title="Data" onClose={() => setOpen(false)}>
          {Object.entries(DATASETS).map(([name, { title, about, credit }]) => (
            <p key={name}>
              <Button onClick={() => intake.onTake(lookUpDataset(name, [], intake.input.maxColumns))}>
                {title}
              </Button>{' '}
              {about} {credit}
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
