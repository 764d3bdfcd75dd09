import { useState, type ReactNode } from 'react';
import { WhenSeen } from './WhenSeen';

interface FoldProps {
  title: string;
  /** Its content is made only while it is open, so it must hold no named readout. */
  isLazy?: boolean;
  /** Its two figures stand side by side where there is room. */
  isPair?: boolean;
  children: ReactNode;
}

/** Controls, figures or readouts that stay out of the way until asked for. */
export function Fold({ title, isLazy, isPair, children }: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {(isOpen || !isLazy) && (
        <WhenSeen className={isPair ? 'fold-body pair' : 'fold-body'}>{children}</WhenSeen>
      )}
    </details>
  );
}
