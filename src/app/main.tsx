import { createRoot } from 'react-dom/client';
import { lessonLinkOpener } from '../lessons/Player';
import { CATALOG, panelOf, PANELS } from '../panels/list';
import { startLab } from '../store/actions';
import { syncAddress } from '../store/address';
import { syncStoredData } from '../store/dataKeeper';
import { useLab } from '../store/store';
import { ScenarioFileContext } from '../ui/data/ScenarioFileContext';
import { typesetter } from '../ui/formula/Formula';
import { loadEverything } from '../ui/onDemand';
import '../ui/styles/index.css';
import { App } from './App';
import { keepOffline } from './offline/serviceWorker';
import { openScenarioFile } from './share/openScenarioFile';
import './styles/index.css';

/** One thing at a time, so that on a slow network nothing competes with what the student is waiting for. */
async function start(): Promise<void> {
  startLab(CATALOG);
  await syncAddress(lessonLinkOpener);
  syncStoredData();
  await panelOf(useLab.getState().panel).parts.load();
  createRoot(document.getElementById('root')!).render(
    <ScenarioFileContext value={openScenarioFile}>
      <App />
    </ScenarioFileContext>,
  );
  await typesetter.load();
  await Promise.all(PANELS.map(({ parts }) => parts.load()));
  await loadEverything();
  await keepOffline();
}

void start();
