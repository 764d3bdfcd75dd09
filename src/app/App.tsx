import { useEffect, type ReactNode } from 'react';
import { Player } from '../features/lessons/Player';
import { panelOf } from '../panels/list';
import type { Panel } from '../panels/panel';
import { currentScenario, useLab } from '../store/store';
import { Guard } from '../ui/Guard';
import { EmbedHeader } from './EmbedHeader';
import { Footer } from './Footer';
import { Header } from './Header';
import { PanelPage } from './PanelPage';
import { Overlays } from '../features/present/Overlays';
import { useModes } from '../features/present/presenting';
import { Problems } from './Problems';
import { useShortcuts } from './shortcuts';

function LoadedPanel({ panel }: { panel: Panel }): ReactNode {
  const parts = panel.parts.useLoaded();
  return parts ? <PanelPage spec={panel.spec} parts={parts} /> : <div className="page" aria-busy="true" />;
}

function GuardedPanel({ panel }: { panel: Panel }): ReactNode {
  const scenario = useLab(currentScenario);
  return (
    <Guard subject="This panel" retryOn={scenario}>
      <LoadedPanel panel={panel} />
    </Guard>
  );
}

export function App(): ReactNode {
  const panel = panelOf(useLab((state) => state.panel));
  const { present, embed } = useModes();
  useShortcuts();
  useEffect(() => {
    document.title = `${panel.spec.title} · Likelihood Lab`;
  }, [panel]);

  return (
    <>
      {!present && (embed ? <EmbedHeader /> : <Header />)}
      <Player />
      <main>
        <Problems />
        <GuardedPanel key={panel.spec.id} panel={panel} />
      </main>
      {!present && !embed && <Footer />}
      <Overlays />
    </>
  );
}
