import type { ReactNode } from 'react';
import { Player, TextSceneOr } from '../features/lessons/Player';
import { panelOf, type PanelEntry } from '../panels/directory';
import { FRONT_PAGE } from '../scenario/frontPage';
import { currentScenario, useLab } from '../store/store';
import { Guard } from '../ui/Guard';
import { onDemand } from '../ui/onDemand';
import { Arrival } from './Arrival';
import { EmbedHeader } from './EmbedHeader';
import { Footer } from './Footer';
import { Header } from './Header';
import { NextPanel } from './NextPanel';
import { PanelPage } from './PanelPage';
import { Overlays } from './Overlays';
import { useModes } from '../features/present/presenting';
import { Problems } from './Problems';
import { useShortcuts } from './shortcuts';

export const frontPage = onDemand(() => import('./front/FrontPage'));
const sheets = onDemand(() => import('../features/practice/sheet/SheetPage'));

function LoadedPanel({ panel }: { panel: PanelEntry }): ReactNode {
  const parts = panel.parts.useLoaded();
  return parts ? <PanelPage spec={parts.spec} parts={parts} /> : <div className="page" aria-busy="true" />;
}

function LoadedFront(): ReactNode {
  const module = frontPage.useLoaded();
  return module ? <module.FrontPage /> : <div className="page" aria-busy="true" />;
}

function LoadedSheet({ link }: { link: string }): ReactNode {
  const module = sheets.useLoaded();
  return module ? <module.SheetPage link={link} /> : <div className="page" aria-busy="true" />;
}

function GuardedPanel({ panel }: { panel: PanelEntry }): ReactNode {
  const scenario = useLab(currentScenario);
  return (
    <Guard subject="This panel" retryOn={scenario}>
      <LoadedPanel panel={panel} />
    </Guard>
  );
}

function Awaiting(): ReactNode {
  return useLab((state) => state.awaited > 0) && <div aria-busy="true" />;
}

export function App(): ReactNode {
  const panel = panelOf(useLab((state) => state.panel));
  const page = useLab((state) => state.page);
  const isInLesson = useLab((state) => state.playing !== null);
  const { present, embed } = useModes();
  useShortcuts();

  return (
    <>
      {!present && (embed ? <EmbedHeader /> : <Header />)}
      <Arrival />
      <Player />
      <main>
        <Problems />
        <Awaiting />
        {page === null ? (
          <TextSceneOr>
            <GuardedPanel key={panel.id} panel={panel} />
          </TextSceneOr>
        ) : (
          <Guard subject="This page" retryOn={page}>
            {page === FRONT_PAGE ? <LoadedFront /> : <LoadedSheet link={page} />}
          </Guard>
        )}
        {page === null && !present && !embed && !isInLesson && <NextPanel after={panel} />}
      </main>
      {!present && !embed && <Footer />}
      <Overlays />
    </>
  );
}
