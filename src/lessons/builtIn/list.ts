import type { Lesson } from '../../scenario/lesson';

export interface BuiltInLesson extends Lesson {
  readonly name: string;
  /** One line on what it covers. */
  readonly about: string;
}

export const BUILT_IN: readonly BuiltInLesson[] = [];
