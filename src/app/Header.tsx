import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { PANELS } from '../panels/list';
import { visitPanel } from '../store/address';
import { useLab } from '../store/store';
import { startPresenting } from './present/presenting';
import { Share } from './share/Share';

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
  const [isSharing, setSharing] = useState(false);
  return (
    <header className="header">
      <button type="button" className="skip" onClick={skipToControls}>
        Skip to the first slider
      </button>
      <span className="brand">Likelihood Lab</span>
      <Navigation />
      <div className="buttons">
        <button type="button" onClick={startPresenting}>
          Present
        </button>
        <button type="button" className="primary" onClick={() => setSharing(true)}>
          Share
        </button>
      </div>
      {isSharing && <Share onClose={() => setSharing(false)} />}
    </header>
  );
}
