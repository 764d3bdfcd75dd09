import { crashCourse } from './crashCourse';
import type { BuiltInLesson } from './lesson';
import { tutorial } from './tutorial';

/** Links name a lesson and count its scenes, so a name never changes and a new scene goes at the end. */
export const BUILT_IN: readonly BuiltInLesson[] = [tutorial, crashCourse];
