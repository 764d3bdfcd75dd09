import { useId, useMemo, type ReactNode } from 'react';
import { panelOf } from '../../panels/directory';
import { MAX_PROMPT_LENGTH } from '../../scenario/link';
import { dataOf, type Scenario } from '../../scenario/spec';
import { NO_JOB } from '../../ui/job/useJob';
import './questionSelect.css';

export type Asking = Pick<Scenario, 'ask' | 'prompt'>;

/**
 * Chooses what to ask, if anything:
 * one of the panel's questions, or any readout that has a value here, and in which words.
 */
export function QuestionSelect({
  scenario,
  onChange,
}: {
  scenario: Scenario;
  onChange: (asking: Asking) => void;
}): ReactNode {
  const { panel, values, ask, prompt = '' } = scenario;
  const id = useId();
  const parts = panelOf(panel).parts.useLoaded();
  const readouts = useMemo(() => parts?.readouts(parts.model(values, NO_JOB), values) ?? [], [parts, values]);
  // Where the data is not at hand, as in a stored scene, or a worker has yet to run,
  // there is no telling what has a value.
  const isUnknown = dataOf(values)?.missing !== undefined || Boolean(parts?.job?.request(values));
  const offered = readouts.filter(
    ({ name, value, isOutOfView }) =>
      name === ask || Number.isFinite(value) || (isUnknown && value === null && !isOutOfView),
  );
  const questions =
    parts?.questions.filter(({ readout }) => offered.some(({ name }) => name === readout)) ?? [];
  return (
    <div className="question-select">
      <div className="select">
        <label htmlFor={id}>Ask first</label>
        <select
          id={id}
          name="ask"
          value={ask ?? ''}
          onChange={({ target }) =>
            onChange({ ask: target.value || null, prompt: target.value ? prompt : undefined })
          }
        >
          <option value="">Nothing: show the answer</option>
          {questions.map(({ readout, title }) => (
            <option key={readout} value={readout}>
              {title}
            </option>
          ))}
          <optgroup label="Any other number">
            {offered
              .filter(({ name }) => !questions.some(({ readout }) => readout === name))
              .map(({ name, label }) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
          </optgroup>
        </select>
      </div>
      {ask && (
        <textarea
          aria-label="The question in your own words"
          placeholder="In your own words, if you like. Math goes between dollar signs."
          rows={2}
          maxLength={MAX_PROMPT_LENGTH}
          value={prompt}
          onChange={({ target }) => onChange({ ask, prompt: target.value })}
        />
      )}
    </div>
  );
}
