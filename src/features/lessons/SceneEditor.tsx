import { useId, useMemo, type ReactNode } from 'react';
import { CATALOG } from '../allPanels';
import { MAX_CAPTION_LENGTH, sceneLink, type Scene } from '../../scenario/lesson';
import { readLink } from '../../scenario/link';
import { MathText } from '../../ui/formula/MathText';
import { Alert } from '../../ui/Text';
import { QuestionSelect } from '../practice/QuestionSelect';

interface CaptionProps {
  label: string;
  hint: string;
  rows?: number;
  value: string;
  onChange: (value: string) => void;
}

function Caption({ label, hint, rows = 2, value, onChange }: CaptionProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        maxLength={MAX_CAPTION_LENGTH}
        aria-describedby={`${id}-note`}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <p id={`${id}-note`} className="note preview">
        {value.length === MAX_CAPTION_LENGTH && <b>That is the limit of 1,000 characters. </b>}
        {value.includes('$') ? <MathText>{value}</MathText> : hint}
      </p>
    </div>
  );
}

export function SceneEditor({
  scene,
  onChange,
}: {
  scene: Scene;
  onChange: (change: Partial<Scene>, typedIn?: 'caption' | 'revealed') => void;
}): ReactNode {
  const { link, problems } = useMemo(() => readLink(scene.link, CATALOG), [scene.link]);
  const scenario = link?.scenario;
  if (scene.link === '') {
    return (
      <Caption
        label="Text"
        hint="Start with # for a heading. An empty line parts paragraphs, and $math$ alone in one is centered."
        rows={6}
        value={scene.caption}
        onChange={(caption) => onChange({ caption }, 'caption')}
      />
    );
  }
  return (
    <>
      <Alert>{problems[0]}</Alert>
      <Caption
        label="Caption"
        hint="Math goes between dollar signs, in LaTeX: $\mu = m/N$"
        value={scene.caption}
        onChange={(caption) => onChange({ caption }, 'caption')}
      />
      {scenario && (
        <QuestionSelect
          scenario={scenario}
          onChange={(asking) => onChange({ link: sceneLink({ ...scenario, ...asking }, CATALOG) })}
        />
      )}
      {(scenario?.ask || scene.revealed) && (
        <Caption
          label="After Reveal"
          hint="Whatever would give the answer away goes here."
          value={scene.revealed}
          onChange={(revealed) => onChange({ revealed }, 'revealed')}
        />
      )}
    </>
  );
}
