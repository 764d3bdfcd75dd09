import type { ReactNode } from 'react';
import { chapterOf, OPENING_QUESTIONS } from '../panels/chapters';
import { DIRECTORY, type PanelEntry } from '../panels/directory';
import { PanelLink } from './PanelLink';

/** The end of a panel, which points to the one that is taught next. */
export function NextPanel({ after }: { after: PanelEntry }): ReactNode {
  const next = DIRECTORY[DIRECTORY.indexOf(after) + 1];
  if (!next)
    return (
      <p className="next-panel">
        <a href="#/">
          <span>This is the last panel</span> <b>Back to the chapters</b>
        </a>
      </p>
    );
  const chapter = chapterOf(next.id);
  const opensChapter = chapter !== chapterOf(after.id);
  return (
    <p className="next-panel">
      <PanelLink panel={next.id}>
        <span>{opensChapter ? `Next chapter, ${chapter.title}: ${next.title}` : `Next: ${next.title}`}</span>{' '}
        <b>{OPENING_QUESTIONS[next.id]}</b>
      </PanelLink>
    </p>
  );
}
