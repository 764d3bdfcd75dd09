import { memo, useCallback, type ReactNode } from 'react';
import { dataOf } from '../../scenario/spec';
import { DataList } from '../../ui/DataList';
import { Formula } from '../../ui/formula/Formula';
import { MathText } from '../../ui/formula/MathText';
import { useInSteps } from '../../ui/useInSteps';
import { givenInputs } from './givenInputs';
import type { Problem } from './problem';

/**
 * The prompt. The data is an input, but the figure that shows it is withheld,
 * so up to `mostRows` of it are listed.
 */
export function Statement({
  problem,
  id,
  mostRows,
}: {
  problem: Problem;
  id: string;
  mostRows: number;
}): ReactNode {
  const { question, values, model, isWorded } = problem;
  const [prompt, data] = [question.prompt(values, model), !problem.ignoresData && dataOf(values)];
  return (
    <>
      <p id={id} className="prompt">
        {isWorded ? <MathText>{prompt}</MathText> : prompt}
      </p>
      {data && <DataList className="given" data={data} most={mostRows} />}
    </>
  );
}

/** It tries the model many times, so it is made again only for other inputs or another question. */
export const Inputs = memo(
  function Inputs({ problem }: { problem: Problem }): ReactNode {
    const { result = [], isBusy } = useInSteps(useCallback(() => givenInputs(problem), [problem]));
    return (
      <p className="inputs" aria-busy={isBusy || undefined}>
        {[problem.parts.spec.title, ...result].join('. ')}.
      </p>
    );
  },
  ({ problem: a }, { problem: b }) => a.values === b.values && a.answer.name === b.answer.name,
);

/** From the problem's own numbers to its answer. */
export function Solution({ problem: { question, model, values } }: { problem: Problem }): ReactNode {
  const { text, math } = question.solution(model, values);
  return (
    <div className="solution">
      <p>{text}</p>
      {[math].flat().map((line, index) => (
        <Formula key={index}>{line}</Formula>
      ))}
    </div>
  );
}
