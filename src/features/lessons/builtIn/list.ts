import { crashCourse } from './crashCourse';
import { dimensions } from './dimensions';
import type { BuiltInLesson } from './lesson';
import { likelihood } from './likelihood';
import { priors } from './priors';
import { probability } from './probability';
import { tutorial } from './tutorial';

// Links name a lesson and its scene, so a lesson keeps its name and its first scene,
// and a scene keeps its id.

export const CHAPTER_LESSONS: readonly BuiltInLesson[] = [probability, likelihood, priors, dimensions];
export const LECTURES: readonly BuiltInLesson[] = [tutorial, crashCourse];
export const BUILT_IN = [...CHAPTER_LESSONS, ...LECTURES];
