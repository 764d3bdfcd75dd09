import { memo, useEffect, type ReactNode } from 'react';
import { DataInlet } from '../../features/data/DataInlet';
import { useTables } from '../../features/data/state';
import { followProgress } from '../../features/practice/progress';
import { CHAPTERS, OPENING_QUESTIONS, type Chapter } from '../../panels/chapters';
import { panelsOf } from '../../panels/directory';
import { ChapterLinks, lessonLink } from '../ChapterLinks';
import { PanelLink } from '../PanelLink';
import { DRAWINGS } from './drawings';
import { Marks } from './Marks';
import { OpeningQuestion } from './OpeningQuestion';
import { HEIGHT, WIDTH } from './paths';
import { ChapterProgress, ClearProgress } from './Progress';

function ChapterSection({ chapter, number }: { chapter: Chapter; number: number }): ReactNode {
  return (
    <section className="chapter">
      <div>
        <h2>
          <span>{number}</span> {chapter.title}
        </h2>
        <p data-tone="muted">{chapter.about}</p>
        <ChapterLinks chapter={chapter} />
        <ChapterProgress chapter={chapter} />
      </div>
      <ul>
        {panelsOf(chapter).map(({ id, title }) => (
          <li key={id}>
            <PanelLink panel={id}>
              <Marks size={[WIDTH, HEIGHT]} marks={DRAWINGS[id]!()} />
              <b>{OPENING_QUESTIONS[id]}</b> <span className="note">{title}</span>
            </PanelLink>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** It is also rendered into the page at build time, where the content policy allows no `style` attribute. */
export const FrontPage = memo(function FrontPage(): ReactNode {
  const tables = useTables();
  useEffect(followProgress, []);
  return (
    <div className="front">
      <div className="welcome">
        <div>
          <h1>Probability that you can move</h1>
          <p>
            The ideas that open a machine learning course, each with a figure to drag and its derivation
            worked in your own numbers.
          </p>
          <div className="buttons">
            <a className="button" href={lessonLink(CHAPTERS[0]!)}>
              Start from the beginning
            </a>
            <button type="button" onClick={() => tables.openDialog()}>
              Use your own data
            </button>
          </div>
        </div>
        <OpeningQuestion />
      </div>
      {CHAPTERS.map((chapter, index) => (
        <ChapterSection key={chapter.id} chapter={chapter} number={index + 1} />
      ))}
      <div className="front-end">
        <p>
          Teaching a course? <a href="#/sheet">Make a problem sheet</a>
        </p>
        <ClearProgress />
      </div>
      <DataInlet />
    </div>
  );
});
