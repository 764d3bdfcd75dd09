import { memo, type ReactNode } from 'react';
import { Button, Group } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { NameBox } from '../../ui/controls/TextBox';
import { Fold } from '../../ui/Fold';
import { Note } from '../../ui/Text';
import { MAX_RESULTS } from './inputs';
import type { Props } from './model';

interface ResultsProps {
  results: readonly number[];
  set: Props['set'];
}

/**
 * Every button and the row of results are always there, so that nothing moves between one press and the next.
 */
const Results = memo(function Results({ results, set }: ResultsProps): ReactNode {
  const change = (to: readonly number[]): unknown => set({ results: to, given: 'result' });
  const [earlier, isFull] = [results.slice(0, -1), results.length === MAX_RESULTS];
  return (
    <Group title={results.length > 1 ? 'Your latest result' : 'Your result'}>
      <div className="result-buttons">
        {[1, 0].map((y) => (
          <Button key={y} pressed={results.at(-1) === y} onClick={() => change([...earlier, y])}>
            {y === 1 ? 'Positive' : 'Negative'}
          </Button>
        ))}
        <Button
          whyNot={isFull && `The limit is ${MAX_RESULTS} results.`}
          onClick={() => change([...results, results.at(-1) ?? 1])}
        >
          {results.length === 0 ? 'Test' : 'Retest'}
        </Button>
        <Button
          whyNot={results.length === 0 && 'There is no result to drop.'}
          onClick={() => change(earlier)}
        >
          Drop last
        </Button>
      </div>
      <div className="results">
        {results.length < 2 ? (
          <Note>{results.length === 0 ? 'No result yet.' : 'One result so far.'}</Note>
        ) : (
          results.map((y, index) => (
            <button
              key={index}
              type="button"
              title="Switch this result"
              aria-label={`Test ${index + 1} is positive`}
              aria-pressed={y === 1}
              onClick={() => change(results.with(index, 1 - y))}
            >
              {y === 1 ? '+' : '−'}
            </button>
          ))
        )}
      </div>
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
      <Fold title="Your own words">
        <NameBox {...field('condition')} placeholder="such as diabetes" />
        <NameBox {...field('test')} placeholder="such as blood test" />
      </Fold>
    </>
  );
}
