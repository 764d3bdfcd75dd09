import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { moveWorking } from '../features/present/presenting';
import { CodeButton } from '../features/share/code/CodeButton';
import type { PanelProps, Parts } from '../panels/panel';
import type { Inputs, Spec } from '../scenario/spec';
import { showWorkingStep } from '../store/actions';
import { Button } from '../ui/controls/Group';
import { plural } from '../ui/format';
import { Step } from '../ui/formula/Step';
import { Guard } from '../ui/Guard';
import { Alert } from '../ui/Text';
import { usePublishedHeight } from '../ui/usePublishedHeight';
import { WhenSeen } from '../ui/WhenSeen';

interface WorkingProps {
  parts: Parts;
  props: PanelProps<Inputs, unknown>;
}

function bringUp(step: number): void {
  showWorkingStep(step);
  scrollTo(0, 0);
  requestAnimationFrame(() => document.querySelector<HTMLElement>('.step-up')?.focus());
}

function Steps({ parts, props }: WorkingProps): ReactNode {
  return (
    <ol className="steps">
      {parts.steps(props.model, props.values).map((step, index) => (
        <Step key={index} {...step}>
          <button
            type="button"
            className="export-button"
            aria-label={`Bring up step ${index + 1}`}
            title="Show this step beside the answer, and in the link"
            onClick={() => bringUp(index + 1)}
          >
            Bring up
          </button>
        </Step>
      ))}
    </ol>
  );
}

/** All of a panel's steps. */
export function Working({ spec, parts, props }: WorkingProps & { spec: Spec }): ReactNode {
  return (
    <section className="working" aria-labelledby="working-title">
      <h2 id="working-title">The working</h2>
      <WhenSeen>
        <div className="working-tools">
          <CodeButton spec={spec} values={props.values} model={props.model} />
        </div>
        <Guard subject="The working" retryOn={props.values}>
          <Steps parts={parts} props={props} />
        </Guard>
      </WhenSeen>
    </section>
  );
}

/** The one step that is up, under the answer. */
export function StepUp({ parts, props, number }: WorkingProps & { number: number }): ReactNode {
  const section = useRef<HTMLElement>(null);
  const steps = parts.steps(props.model, props.values);
  const step = steps[number - 1];
  usePublishedHeight(section, '--step');
  // It is read from the top of the page.
  // A short screen gives up its header to the step, which grows as its formulas are typeset.
  useLayoutEffect(() => {
    const shown = section.current!;
    scrollTo(0, 0);
    const observer = new ResizeObserver(() => {
      if (shown.getBoundingClientRect().bottom > innerHeight) shown.scrollIntoView({ block: 'end' });
    });
    observer.observe(shown);
    return () => observer.disconnect();
  }, [number]);

  return (
    <section ref={section} className="step-up" aria-label="The step that is up" tabIndex={0}>
      <div className="step-up-tools">
        <h2>{step ? `The working: step ${number} of ${steps.length}` : 'The working'}</h2>
        <Button onClick={() => moveWorking(-1)} disabled={number === 1}>
          Step back
        </Button>
        <Button onClick={() => moveWorking(1)} disabled={number >= steps.length}>
          Step on
        </Button>
        <Button onClick={() => showWorkingStep()}>Put away</Button>
      </div>
      {step ? (
        <ol className="steps" style={{ counterReset: `step ${number - 1}` }}>
          <Step key={number} {...step} />
        </ol>
      ) : (
        <Alert>{`There is no step ${number}. This working has ${plural(steps.length, 'step')}.`}</Alert>
      )}
    </section>
  );
}
