import { useMemo, type ReactNode } from 'react';
import type { PanelEntry } from '../panels/directory';
import type { Opening, Parts } from '../panels/panel';
import { currentScenario, useLab } from '../store/store';
import { Guard } from '../ui/Guard';
import { BUSY, BUSY_PAGE } from './later';
import { PanelPage } from './PanelPage';

interface Props {
  panel: PanelEntry;
}

function withNoRest(opening: Opening): Parts {
  return { ...opening, questions: [], steps: () => [], code: async () => (await opening.rest()).code() };
}

/** The first screen does not wait for the rest of the panel, unless it is to show a question or a step. */
function Page({ panel }: Props): ReactNode {
  const needsRest = useLab((state) => !!(currentScenario(state).ask ?? currentScenario(state).working));
  const opening = panel.opening.useLoaded();
  const early = useMemo(() => opening && withNoRest(opening), [opening]);
  const parts = panel.parts.useCurrent() ?? (needsRest ? undefined : early);
  return parts ? <PanelPage spec={parts.spec} parts={parts} /> : BUSY_PAGE;
}

function AwaitingRest({ panel }: Props): ReactNode {
  return !panel.parts.useLoaded() && BUSY;
}

/** A panel, with as much of it as has been downloaded. */
export function LoadedPanel({ panel }: Props): ReactNode {
  const scenario = useLab(currentScenario);
  return (
    <Guard subject="This panel" retryOn={scenario}>
      <Page panel={panel} />
      <Guard floats subject="The rest of this panel">
        <AwaitingRest panel={panel} />
      </Guard>
    </Guard>
  );
}
