import { useState, type ReactNode } from 'react';
import type { Lesson } from '../scenario/lesson';
import { showsText, useLab } from '../store/store';
import { Guard } from '../ui/Guard';
import { onDemand } from '../ui/onDemand';
import { startPresenting } from '../features/present/presenting';
import { ChapterMenus } from './ChapterMenus';

const lessons = onDemand(() => import('../features/lessons/LessonsDialog'));
const share = onDemand(() => import('../features/share/Share'));

type OpenDialog = { name: 'lessons' } | { name: 'share'; lesson?: Lesson } | null;

function Lessons({ show }: { show: (dialog: OpenDialog) => void }): ReactNode {
  const loaded = lessons.useLoaded();
  return (
    loaded && (
      <loaded.LessonsDialog
        onClose={() => show(null)}
        onShare={(lesson) => show({ name: 'share', lesson })}
      />
    )
  );
}

function Share(props: { lesson?: Lesson; onClose: () => void }): ReactNode {
  const loaded = share.useLoaded();
  return loaded && <loaded.Share {...props} />;
}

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
        {dialog?.name === 'lessons' && <Lessons show={show} />}
        {dialog?.name === 'share' && <Share lesson={dialog.lesson} onClose={() => show(null)} />}
      </Guard>
    </header>
  );
}
