import type { ReactNode } from 'react';
import { practiceChapter } from '../features/practice/session';
import type { Chapter } from '../panels/chapters';

export function lessonLink({ id }: Chapter): string {
  return `#/lesson?name=${id}`;
}

/** The two ways through a whole chapter. */
export function ChapterLinks({ chapter }: { chapter: Chapter }): ReactNode {
  return (
    <p className="chapter-links">
      <a href={lessonLink(chapter)} aria-label={`Take the lesson: ${chapter.title}`}>
        Take the lesson
      </a>
      <button
        type="button"
        className="as-link"
        aria-label={`Practice: ${chapter.title}`}
        onClick={() => practiceChapter(chapter.id)}
      >
        Practice
      </button>
    </p>
  );
}
