import { memo, type ReactNode } from 'react';
import { Button, Buttons, Group } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { MAX_RESULTS } from './inputs';
import type { Props } from './model';

const Results = memo(function Results({
  results,
  set,
}: {
  results: readonly number[];
  set: Props['set'];
}): ReactNode {
  const change = (to: readonly number[]): unknown => set({ results: to, given: 'result' });
  const isRepeated = results.length > 1;
  return (
    <Group title={isRepeated ? 'Your results: press to switch' : 'Your result'}>
      <Buttons>
        {isRepeated ? (
          <span className="results">
            {results.map((y, index) => (
              <button
                key={index}
                type="button"
                aria-label={`Test ${index + 1} is positive`}
                aria-pressed={y === 1}
                onClick={() => change(results.with(index, 1 - y))}
              >
                {y === 1 ? '+' : '−'}
              </button>
            ))}
          </span>
        ) : (
          [1, 0].map((y) => (
            <Button key={y} pressed={results[0] === y} onClick={() => change([y])}>
              {y === 1 ? 'Positive' : 'Negative'}
            </Button>
          ))
        )}
        <Button
          disabled={results.length === MAX_RESULTS}
          onClick={() => change([...results, results.at(-1) ?? 1])}
        >
          Retest
        </Button>
        {isRepeated && <Button onClick={() => change(results.slice(0, -1))}>Drop last</Button>}
      </Buttons>
    </Group>
  );
});

export function Controls({ values, set, field }: Props): ReactNode {
  return (
    <>
      <Group title="Before the test">
        <Slider {...field('prevalence')} tone="prior" />
      </Group>
      <Group title="The test">
        <Slider {...field('sensitivity')} tone="data" />
        <Slider {...field('specificity')} tone="data" />
      </Group>
      <Results results={values.results} set={set} />
    </>
  );
}
