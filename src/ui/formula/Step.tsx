import { useState, type ReactNode } from 'react';
import { Export, ExportButton } from '../ExportButton';
import { WhenSeen } from '../WhenSeen';
import { Formula } from './Formula';
import type { Tex } from './tex';

interface StepProps {
  title: string;
  /** One formula, or several lines of them. */
  math: Tex | readonly Tex[];
  /** What the step does, in a plain sentence or two. */
  children: ReactNode;
}

/** One numbered step of the working. */
export function Step({ title, math, children }: StepProps): ReactNode {
  const [isCopying, setCopying] = useState(false);
  const formulas = [math].flat();
  return (
    <li className="step">
      <WhenSeen className="step-body">
        <div>
          <h3>{title}</h3>
          <p>{children}</p>
        </div>
        <div className="step-math">
          {formulas.map((line, index) => (
            <Formula key={index}>{line}</Formula>
          ))}
        </div>
        <ExportButton kind="formula" setOpen={setCopying} />
      </WhenSeen>
      {isCopying && <Export title={title} formulas={formulas} onClose={() => setCopying(false)} />}
    </li>
  );
}
