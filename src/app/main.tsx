import { loadLessonReader } from '../features/lessons/Player';
import { DIRECTORY, panelOf } from '../panels/directory';
import { FRONT_PAGE } from '../scenario/frontPage';
import { syncAddress } from '../store/addressBar';
import { gestures } from '../store/gestures';
import { currentScenario, useLab } from '../store/store';
import { TablesProvider } from '../features/data/TablesProvider';
import { calculator } from '../ui/controls/calculator';
import { GesturesContext } from '../ui/controls/gestures';
import { Exporter } from '../features/share/export/Exporter';
import { typesetter } from '../ui/formula/Formula';
import { glossary } from '../ui/glossary/Glossed';
import { loadEverything } from '../ui/onDemand';
import '../ui/styles/index.css';
import { App, frontPage } from './App';
import { secondDownload } from './later';
import { mount } from './mount';
import { keepOffline } from '../features/offline/serviceWorker';
import { openScenarioFile } from '../features/share/openScenarioFile';
import { allPanels, startStore } from './startStore';
import './styles/index.css';

/** Whoever pays for each byte gets a part of the site only when it is used. */
function asksToSaveData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

/** In stages, so that on a slow network nothing competes with what the student is waiting for. */
async function start(): Promise<void> {
  // The font is in the page already, but is decoded only on demand.
  const font = document.fonts.load('1em "Source Sans 3"').catch(() => {});
  await startStore();
  await syncAddress(loadLessonReader);
  const isFrontPage = (): boolean => useLab.getState().page === FRONT_PAGE;
  const panel = panelOf(useLab.getState().panel);
  const { ask, working } = currentScenario();
  await (isFrontPage() ? frontPage : panel.opening).load();
  const second = Promise.all([secondDownload.load(), isFrontPage() || panel.parts.load()]);
  if (ask || working || useLab.getState().present) await second;
  const formulas = typesetter.load();
  await font;
  mount(
    <TablesProvider openScenarioFile={openScenarioFile}>
      <GesturesContext value={gestures}>
        <Exporter>
          <App />
        </Exporter>
      </GesturesContext>
    </TablesProvider>,
    isFrontPage(),
  );
  await formulas;
  const aids = [glossary.load(), calculator.load()];
  if (asksToSaveData()) return;
  await Promise.all([...aids, allPanels.load(), ...DIRECTORY.map(({ parts }) => parts.load())]);
  await loadEverything();
  if (import.meta.env.MODE === 'production' && !useLab.getState().embed) await keepOffline();
}

void start();
