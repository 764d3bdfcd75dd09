import { renderToStaticMarkup } from 'react-dom/server';
import { TablesProvider } from '../../features/data/TablesProvider';
import { Header } from '../Header';
import { FrontPage } from './FrontPage';

/** The front page as it stands in `index.html`, until the script replaces it. */
export function frontPageHtml(): string {
  return renderToStaticMarkup(
    <TablesProvider openScenarioFile={() => {}}>
      <Header />
      <main>
        <FrontPage />
        <div aria-busy="true" hidden />
      </main>
    </TablesProvider>,
  );
}
