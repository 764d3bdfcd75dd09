import type { ReactNode } from 'react';
import { Player, TextSceneOr } from '../features/lessons/Player';
import { panelOf } from '../panels/directory';
import { FRONT_PAGE } from '../scenario/frontPage';
import { useLab } from '../store/store';
import { Guard } from '../ui/Guard';
import { componentOf, onDemand } from '../ui/onDemand';
import { Arrival } from './Arrival';
import { EmbedHeader } from './EmbedHeader';
import { Footer } from './Footer';
import { Header } from './Header';
import { NextPanel } from './NextPanel';
import { LoadedPanel } from './LoadedPanel';
import { useModes } from '../features/present/presenting';
import { Problems } from './Problems';
import { Background, BUSY_PAGE } from './later';

export const frontPage = onDemand(() => import('./front/FrontPage'));
const sheets = onDemand(() => import('../features/practice/sheet/SheetPage'));

const FrontPage = componentOf(frontPage.useLoaded, 'FrontPage', BUSY_PAGE);
const SheetPage = componentOf(sheets.useLoaded, 'SheetPage', BUSY_PAGE);

function Awaiting(): ReactNode {
  return useLab((state) => state.awaited > 0) && <div aria-busy="true" />;
}

export function App(): ReactNode {
  const panel = panelOf(useLab((state) => state.panel));
  const page = useLab((state) => state.page);
  const isInLesson = useLab((state) => state.playing !== null);
  const { present, embed } = useModes();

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
            <LoadedPanel key={panel.id} panel={panel} />
          </TextSceneOr>
        ) : (
          <Guard subject="This page" retryOn={page}>
            {page === FRONT_PAGE ? <FrontPage /> : <SheetPage link={page} />}
          </Guard>
        )}
        {page === null && !present && !embed && !isInLesson && <NextPanel after={panel} />}
      </main>
      {!present && !embed && <Footer />}
      <Guard floats subject="The rest of this page">
        <Background />
      </Guard>
    </>
  );
}
