import type { ReactNode } from 'react';
import { panelOf } from '../panels/list';
import { Select } from '../ui/controls/Choices';

interface QuestionSelectProps {
  panel: string;
  ask: string | null;
  onChange: (ask: string | null) => void;
}

/** Chooses which of a panel's questions to pose, if any. */
export function QuestionSelect({ panel, ask, onChange }: QuestionSelectProps): ReactNode {
  const questions = panelOf(panel).parts.useLoaded()?.questions ?? [];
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
