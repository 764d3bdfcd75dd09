import { useState, type ReactNode } from 'react';
import { changeProgress, clearProgress, useProgress, type Progress } from '../../features/practice/progress';
import { scoreOf } from '../../features/practice/schedule';
import type { Chapter } from '../../panels/chapters';
import { plural } from '../../ui/format';

export function ChapterProgress({ chapter }: { chapter: Chapter }): ReactNode {
  const records = useProgress((progress) => progress.records);
  const { right, missed } = scoreOf(records, chapter.panels);
  if (right + missed === 0) return null;
  return (
    <p className="chapter-progress note">
      <span aria-hidden="true">
        {'●'.repeat(right)}
        {'○'.repeat(missed)}
      </span>
      {`${plural(right + missed, 'kind')} of question tried: ${right} right`}
      {missed > 0 && `, ${missed} to try again`}
    </p>
  );
}

/** One button clears and brings back, so that the focus stays on it. */
export function ClearProgress(): ReactNode {
  const hasProgress = useProgress(({ records }) => Object.values(records).some(({ outcome }) => outcome));
  const [cleared, setCleared] = useState<Progress | null>(null);
  if (!hasProgress && !cleared) return null;
  const toggle = (): void => {
    setCleared(cleared ? null : useProgress.getState());
    if (cleared) changeProgress(({ records }) => ({ records: { ...cleared.records, ...records } }));
    else clearProgress();
  };
  return (
    <p>
      <span role="status">
        {cleared ? 'Your progress is cleared.' : 'Your progress stays on this device.'}
      </span>{' '}
      <button type="button" className="as-link" onClick={toggle}>
        {cleared ? 'Bring it back' : 'Clear progress'}
      </button>
    </p>
  );
}
