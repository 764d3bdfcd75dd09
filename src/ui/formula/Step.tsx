import type { ReactNode } from 'react';
import { ExportButton } from '../ExportButton';
import { Glossed } from '../glossary/Glossed';
import { WhenSeen } from '../WhenSeen';
import { Formula } from './Formula';
import type { Tex } from './tex';

/** One step of a derivation. */
export interface StepData {
  readonly title: string;
  /** What the step does, in a plain sentence or two. */
  readonly text: ReactNode;
  /** One formula, or several lines of them. */
  readonly math: Tex | readonly Tex[];
}

/** `children` are buttons that act on the step. */
export function Step({ title, text, math, children }: StepData & { children?: ReactNode }): ReactNode {
  const formulas = [math].flat();
  return (
    <li className="step">
      <WhenSeen className="step-body">
        <div>
          <h3>{title}</h3>
          <p>
            <Glossed>{text}</Glossed>
          </p>
        </div>
        <div className="step-math">
          {formulas.map((line, index) => (
            <Formula key={index}>{line}</Formula>
          ))}
        </div>
        <div className="step-tools">
          {children}
          <ExportButton kind="formula" subject={() => ({ title, formulas })} />
        </div>
      </WhenSeen>
    </li>
  );
}
