import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { CHAPTERS, OPENING_QUESTIONS, type Chapter } from '../panels/chapters';
import { panelOf, panelsOf } from '../panels/directory';
import { showsText, useLab } from '../store/store';
import { ChapterLinks } from './ChapterLinks';
import { PanelLink } from './PanelLink';

function onMenuKey(event: KeyboardEvent<HTMLDetailsElement>): void {
  const menu = event.currentTarget;
  const stops = [...menu.querySelectorAll<HTMLElement>('summary, a, button')];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    menu.open = true;
    stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)!.focus();
  } else if (event.key === 'Escape') {
    menu.open = false;
    stops[0]!.focus();
  }
}

/**
 * A `<details>`, so that it opens before the script has loaded.
 * `current` is the panel on screen, if it is in this chapter.
 */
function Menu({ chapter, current }: { chapter: Chapter; current: string | null }): ReactNode {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const details = menu.current!;
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfOutside = ({ target }: Event): void => {
      if (details.open && !details.contains(target as Node)) details.open = false;
    };
    const closeIfChosen = ({ target }: Event): void => {
      if (!(target as Element).closest('a, button')) return;
      details.open = false;
      details.querySelector('summary')!.focus();
    };
    addEventListener('pointerdown', closeIfOutside, { signal });
    addEventListener('focusin', closeIfOutside, { signal });
    addEventListener('popstate', () => (details.open = false), { signal });
    details.addEventListener('click', closeIfChosen, { signal });
    return () => listening.abort();
  }, []);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It hears the keys of the links inside it.
    <details ref={menu} onKeyDown={onMenuKey}>
      <summary aria-current={current ? 'true' : undefined}>
        {chapter.title}
        {current && <span className="here"> {panelOf(current).title}</span>}
      </summary>
      <div className="menu">
        {panelsOf(chapter).map(({ id, title }) => (
          <PanelLink key={id} panel={id} isCurrent={id === current}>
            <b>{title}</b> <span>{OPENING_QUESTIONS[id]}</span>
          </PanelLink>
        ))}
        <ChapterLinks chapter={chapter} />
      </div>
    </details>
  );
}

export function ChapterMenus(): ReactNode {
  const panel = useLab((state) => (state.page === null && !showsText(state) ? state.panel : ''));
  return (
    <nav aria-label="Chapters">
      {CHAPTERS.map((chapter) => (
        <Menu key={chapter.id} chapter={chapter} current={chapter.panels.includes(panel) ? panel : null} />
      ))}
    </nav>
  );
}
