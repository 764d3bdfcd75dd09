import { CATALOG } from '../allPanels';
import type { Lesson, Scene } from '../../scenario/lesson';
import { specOf } from '../../scenario/spec';

export function titleOf(lesson: Lesson): string {
  return lesson.title.trim() || 'Untitled lesson';
}

/** The title of the panel that a scene's link names. */
export function panelTitleOf({ link }: Scene): string {
  if (link === '') return 'Text';
  const id = /^#?\/?([^?/]*)/.exec(link)![1]!.toLowerCase();
  return specOf(CATALOG, id).title;
}
