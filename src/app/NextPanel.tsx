import type { ReactNode } from 'react';
import { chapterOf, OPENING_QUESTIONS } from '../panels/chapters';
import { PANELS } from '../panels/list';
import type { Panel } from '../panels/panel';
import { PanelLink } from './PanelLink';

/** The end of a panel, which points to the one that is taught next. */
export function NextPanel({ after }: { after: Panel }): ReactNode {
  const next = PANELS[PANELS.indexOf(after) + 1]?.spec;
  if (!next)
    return (
      <p className="next-panel">
        <a href="#/">
          <span>This is the last panel</span> <b>Back to the chapters</b>
        </a>
      </p>
    );
  const chapter = chapterOf(next.id);
  const opensChapter = chapter !== chapterOf(after.spec.id);
  return (
    <p className="next-panel">
      <PanelLink panel={next.id}>
        <span>{opensChapter ? `Next chapter, ${chapter.title}: ${next.title}` : `Next: ${next.title}`}</span>{' '}
        <b>{OPENING_QUESTIONS[next.id]}</b>
      </PanelLink>
    </p>
  );
}
