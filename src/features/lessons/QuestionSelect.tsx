import { useMemo, type ReactNode } from 'react';
import { panelOf } from '../../panels/list';
import type { Question } from '../../panels/question';
import { dataOf, type Scenario, type Values } from '../../scenario/spec';
import { Select } from '../../ui/controls/Choices';
import { NO_JOB } from '../../ui/job/useJob';
import { hasAnswer, problemOf } from '../practice/problem';

interface QuestionSelectProps {
  scenario: Scenario;
  ask: string | null;
  onChange: (ask: string | null) => void;
}

/** Chooses which question to pose, if any, of those that have an answer in this scenario. */
export function QuestionSelect({
  scenario: { panel, values },
  ask,
  onChange,
}: QuestionSelectProps): ReactNode {
  const parts = panelOf(panel).parts.useLoaded();
  const model = useMemo(() => parts?.model(values, NO_JOB), [parts, values]);
  // Where the data is not at hand, as in a stored scene, there is no telling which questions about it have an answer.
  const canAsk = (question: Question<Values, unknown>): boolean =>
    (dataOf(values)?.missing !== undefined && !question.ignoresData) ||
    hasAnswer(problemOf(parts!, question, model, values));
  const questions = parts?.questions.filter((question) => question.readout === ask || canAsk(question)) ?? [];
  const options = Object.fromEntries([
    ['', 'Nothing: show the answer'],
    ...questions.map(({ readout, title }) => [readout, title] as const),
  ]);
  return (
    <Select
      name="ask"
      input={{ label: 'Ask first', options }}
      value={ask ?? ''}
      onChange={(value) => onChange(value || null)}
    />
  );
}
