import { useCallback, useContext } from 'react';
import { quote } from '../../scenario/refusal';
import { closeDialog, withReader } from './desk';
import { ScenarioFileContext } from './ScenarioFileContext';

/** One door for a file, whether it was chosen, dropped or pasted. */
export function useOpenFile(): (file: File) => void {
  const openScenario = useContext(ScenarioFileContext);
  return useCallback(
    (file) => {
      if (!/\.json$/i.test(file.name))
        return withReader(quote(file.name), ({ load }) => load(quote(file.name), file));
      closeDialog();
      return openScenario(file);
    },
    [openScenario],
  );
}
