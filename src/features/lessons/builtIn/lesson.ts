import { CHAPTERS } from '../../../panels/chapters';
import type { Lesson, Scene } from '../../../scenario/lesson';

export interface BuiltInLesson extends Lesson {
  readonly name: string;
  /** One line on what it covers. */
  readonly about: string;
  /** The ids of the scenes that `scene=1`, `scene=2` … open, whatever their places. It never changes. */
  readonly numbered?: readonly string[];
}

export function ofChapter(name: string): Pick<BuiltInLesson, 'name' | 'title'> {
  return { name, title: CHAPTERS.find(({ id }) => id === name)!.title };
}

export function scene(id: string, link: string, caption: string, revealed = ''): Scene {
  return { id, link, caption, revealed };
}

export function text(id: string, heading: string, ...paragraphs: string[]): Scene {
  return scene(id, '', [`# ${heading}`, ...paragraphs].join('\n\n'));
}
