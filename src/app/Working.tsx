import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { CodeButton } from '../features/share/code/CodeButton';
import type { PanelProps, Parts } from '../panels/panel';
import type { Inputs, Spec } from '../scenario/spec';
import { useLab } from '../store/store';
import { Step } from '../ui/formula/Step';
import { Guard } from '../ui/Guard';
import { WhenSeen } from '../ui/WhenSeen';

interface WorkingProps {
  parts: Parts;
  props: PanelProps<Inputs, unknown>;
}

function Steps({ parts, props, only }: WorkingProps & { only: number | null }): ReactNode {
  const steps = parts.steps(props.model, props.values);
  const [from, to] = only === null ? [0, steps.length] : [Math.min(only, steps.length) - 1, only];
  return (
    <ol className="steps" style={{ counterReset: `step ${from}` }}>
      {steps.slice(from, to).map((step, index) => (
        <Step key={from + index} {...step} />
      ))}
    </ol>
  );
}

/** A panel's steps: all of them, or when presenting, only the one that was brought up. */
export function Working({ spec, parts, props }: WorkingProps & { spec: Spec }): ReactNode {
  const only = useLab((state) => (state.present ? state.workingStep : null));
  const section = useRef<HTMLElement>(null);
  // On a narrow screen the presented page scrolls, and the step is at its foot.
  useLayoutEffect(() => {
    if (!only) return undefined;
    // It grows as its formulas are typeset.
    const observer = new ResizeObserver(() => section.current?.scrollIntoView({ block: 'nearest' }));
    observer.observe(section.current!);
    return () => observer.disconnect();
  }, [only]);

  if (only === 0) return null;
  return (
    <section
      ref={section}
      className="working"
      aria-labelledby="working-title"
      tabIndex={only ? 0 : undefined}
    >
      <h2 id="working-title">The working</h2>
      <WhenSeen>
        {only === null && (
          <div className="working-tools">
            <CodeButton spec={spec} values={props.values} model={props.model} />
          </div>
        )}
        <Guard subject="The working" retryOn={props.values}>
          <Steps parts={parts} props={props} only={only} />
        </Guard>
      </WhenSeen>
    </section>
  );
}
