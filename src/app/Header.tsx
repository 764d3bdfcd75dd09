import { useState, type ReactNode } from 'react';
import type { Lesson } from '../scenario/lesson';
import { showsText, useLab } from '../store/store';
import { Guard } from '../ui/Guard';
import { componentOf, onDemand } from '../ui/onDemand';
import { startPresenting } from '../features/present/presenting';
import { ChapterMenus } from './ChapterMenus';

const lessons = onDemand(() => import('../features/lessons/LessonsDialog'));
const share = onDemand(() => import('../features/share/Share'));

const LessonsDialog = componentOf(lessons.useLoaded, 'LessonsDialog');
const Share = componentOf(share.useLoaded, 'Share');

type OpenDialog = { name: 'lessons' } | { name: 'share'; lesson?: Lesson } | null;

function skipToControls(): void {
  const controls = document.querySelector('.controls');
  (
    controls?.querySelector<HTMLElement>('input[type=range]:not(details:not([open]) *)') ??
    controls?.querySelector('button')
  )?.focus();
}

export function Header(): ReactNode {
  const [dialog, show] = useState<OpenDialog>(null);
  const isPanel = useLab((state) => state.page === null);
  const isText = useLab(showsText);
  return (
    <header className="header">
      {isPanel && !isText && (
        <button type="button" className="skip" onClick={skipToControls}>
          Skip to the first slider
        </button>
      )}
      <a className="brand" href="#/">
        Likelihood Lab
      </a>
      <ChapterMenus />
      <div className="buttons">
        <button type="button" onClick={() => show({ name: 'lessons' })}>
          Lessons
        </button>
        {isPanel && (
          <>
            <button type="button" onClick={startPresenting}>
              Present
            </button>
            <button type="button" className="primary" onClick={() => show({ name: 'share' })}>
              Share
            </button>
          </>
        )}
      </div>
      <Guard floats subject="This dialog" retryOn={dialog}>
        {dialog?.name === 'lessons' && (
          <LessonsDialog onClose={() => show(null)} onShare={(lesson) => show({ name: 'share', lesson })} />
        )}
        {dialog?.name === 'share' && <Share lesson={dialog.lesson} onClose={() => show(null)} />}
      </Guard>
    </header>
  );
}
