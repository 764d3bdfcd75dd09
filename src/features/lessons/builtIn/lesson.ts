import type { Lesson, Scene } from '../../../scenario/lesson';

export interface BuiltInLesson extends Lesson {
  readonly name: string;
  /** One line on what it covers. */
  readonly about: string;
}

export function scene(link: string, caption: string, revealed = ''): Scene {
  return { link, caption, revealed };
}
