import { useMemo, type ReactNode } from 'react';
import { writeScreen } from '../scenario/lesson';
import { FULL_PAGE } from '../scenario/link';
import { currentScenario, useLab } from '../store/store';
import { useHeld } from '../ui/useHeld';

/** In a course page's frame there is no navigation, only a way to the same screen on the full page. */
export function EmbedHeader(): ReactNode {
  const catalog = useLab((state) => state.catalog);
  const scenario = useHeld(useLab(currentScenario));
  const playing = useLab((state) => state.playing);
  const fragment = useMemo(
    () => writeScreen(scenario, playing, FULL_PAGE, catalog),
    [scenario, playing, catalog],
  );
  return (
    <header className="header">
      <span className="brand">Likelihood Lab</span>
      <a href={fragment} target="_blank" rel="noopener">
        Open the full page
      </a>
    </header>
  );
}
