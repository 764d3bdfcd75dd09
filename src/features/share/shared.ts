import { namedData } from '../lessons/fileScenarios';
import { titleOf } from '../lessons/describe';
import { saveLesson, saveScenario } from '../lessons/files';
import { CATALOG } from '../allPanels';
import { lessonQuery, writeLessonLink, type Lesson } from '../../scenario/lesson';
import { writeLink, type Modes } from '../../scenario/link';
import { specOf, type Scenario } from '../../scenario/spec';

/** What Share offers, be it a screen or a lesson. */
export interface Shared {
  readonly title: string;
  /** What the link leaves behind. With `everything`, there is no link to give. */
  readonly leavesOut: 'nothing' | 'data' | 'everything';
  fragment(modes: Modes): string;
  /** Resolves to the reason, if the file is refused. */
  save(): Promise<string | undefined>;
}

export function sharedScreen(scenario: Scenario): Shared {
  return {
    title: specOf(CATALOG, scenario.panel).title,
    // The longest form, so that the frame's link is never the only one without its data.
    leavesOut: writeLink({ scenario, present: true, embed: true }, CATALOG).carriesData ? 'nothing' : 'data',
    fragment: (modes) => writeLink({ scenario, ...modes }, CATALOG).fragment,
    save: () => saveScenario(scenario),
  };
}

export function sharedLesson(lesson: Lesson, index: number): Shared {
  const ofData = namedData({ lesson }).length > 0 ? 'data' : 'nothing';
  return {
    title: titleOf(lesson),
    leavesOut: lessonQuery(lesson, CATALOG) ? ofData : 'everything',
    fragment: (modes) => writeLessonLink(lesson, index, modes, CATALOG),
    save: () => saveLesson(lesson),
  };
}

/** The title is a user's text, so the browser itself writes the markup. */
export function frameSnippet(url: string, title: string): string {
  const attributes = {
    src: url,
    title: `Likelihood Lab: ${title}`,
    width: '100%',
    height: '720',
    loading: 'lazy',
    allow: 'fullscreen; clipboard-write',
    sandbox: 'allow-scripts allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox',
  };
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
