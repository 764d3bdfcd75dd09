import { createContext } from 'react';
import { showProblems } from '../../store/actions';

/** Opens a saved lesson or scenario. The layers above provide it, since they own that format. */
export const ScenarioFileContext = createContext<(file: File) => void>(() =>
  showProblems(['A scenario file cannot be opened here.']),
);
