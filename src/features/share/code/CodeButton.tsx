import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/Group';
import { Guard } from '../../../ui/Guard';
import { componentOf, onDemand } from '../../../ui/onDemand';
import type { CodeDialogProps } from './CodeDialog';

const dialog = onDemand(() => import('./CodeDialog'));
const CodeDialog = componentOf(dialog.useLoaded, 'CodeDialog');

/** Opens the scenario as a program. */
export function CodeButton(props: Omit<CodeDialogProps, 'onClose'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Code</Button>
      <Guard subject="The code" retryOn={isOpen}>
        {isOpen && <CodeDialog {...props} onClose={() => setOpen(false)} />}
      </Guard>
    </>
  );
}
