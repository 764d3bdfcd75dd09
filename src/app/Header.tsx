import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { PANELS } from '../panels/list';
import type { Lesson } from '../scenario/lesson';
import { visitPanel } from '../store/address';
import { useLab } from '../store/store';
import { Guard } from '../ui/Guard';
import { onDemand } from '../ui/onDemand';
import { startPresenting } from '../features/present/presenting';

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

function follow(event: MouseEvent, panel: string): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  // The link itself would open the panel's defaults, and not the state that it was left in.
  event.preventDefault();
  visitPanel(panel);
}

function Navigation(): ReactNode {
  const current = useLab((state) => state.panel);
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    const link = nav.current!.querySelector<HTMLElement>(`[href="#/${current}"]`)!;
    nav.current!.scrollLeft = link.offsetLeft - (nav.current!.clientWidth - link.clientWidth) / 2;
  }, [current]);
  return (
    <nav ref={nav} aria-label="Panels">
      {PANELS.map(({ spec: { id, title } }) => (
        <a
          key={id}
          href={`#/${id}`}
          aria-current={id === current ? 'page' : undefined}
          onClick={(event) => follow(event, id)}
        >
          {title}
        </a>
      ))}
    </nav>
  );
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
  return (
    <header className="header">
      <button type="button" className="skip" onClick={skipToControls}>
        Skip to the first slider
      </button>
      <span className="brand">Likelihood Lab</span>
      <Navigation />
      <div className="buttons">
        <button type="button" onClick={() => show({ name: 'lessons' })}>
          Lessons
        </button>
        <button type="button" onClick={startPresenting}>
          Present
        </button>
        <button type="button" className="primary" onClick={() => show({ name: 'share' })}>
          Share
        </button>
      </div>
      <Guard floats subject="This dialog" retryOn={dialog}>
        {dialog?.name === 'lessons' && <Lessons show={show} />}
        {dialog?.name === 'share' && <Share lesson={dialog.lesson} onClose={() => show(null)} />}
      </Guard>
    </header>
  );
}
