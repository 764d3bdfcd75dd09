import type { ReactNode } from 'react';
import { useDropAndPaste } from '../features/data/useDropAndPaste';
import { componentOf, onDemand } from '../ui/onDemand';

export const secondDownload = onDemand(() => import('./secondDownload'));

const { useCurrent, useLoaded } = secondDownload;

/** It alone starts the download and reports a failure, so that the first screen stays. */
export const Background = componentOf(useLoaded, 'Background');

export const BUSY_PAGE = <div className="page" aria-busy="true" />;
export const BUSY = <div aria-busy="true" hidden />;

/** A dropped file that nothing takes is opened by the browser, and lost to the page. */
function EarlyInlet(): ReactNode {
  useDropAndPaste();
  return BUSY;
}

export const AllTheNumbers = componentOf(useCurrent, 'AllTheNumbers');
export const Ask = componentOf(useCurrent, 'Ask', BUSY);
export const DataInlet = componentOf(useCurrent, 'DataInlet', <EarlyInlet />);
export const MissingData = componentOf(useCurrent, 'MissingData', BUSY);
export const PresentTools = componentOf(useCurrent, 'PresentTools');
export const Revealed = componentOf(useCurrent, 'Revealed');
export const StepUp = componentOf(useCurrent, 'StepUp', BUSY);
export const UnknownQuestion = componentOf(useCurrent, 'UnknownQuestion');
export const Working = componentOf(useCurrent, 'Working', <div className="working" aria-busy="true" />);
