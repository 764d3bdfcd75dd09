import { memo, type ReactNode } from 'react';
import type { LoadLessonReader } from '../../store/addressBar';
import { showsText, useLab } from '../../store/store';
import { Guard } from '../../ui/Guard';
import { componentOf, onDemand } from '../../ui/onDemand';

// All of the lessons that the first download has.

const bar = onDemand(() => import('./LessonBar'));
const LessonBar = componentOf(bar.useLoaded, 'LessonBar');
const TextScene = componentOf(bar.useLoaded, 'TextScene');

/** The bar loads along with the link's reader, so that the page does not jump when it arrives. */
export const loadLessonReader: LoadLessonReader = async () => {
  const [{ readLessonLink }] = await Promise.all([import('./readLessonLink'), bar.load()]);
  return readLessonLink;
};

/** The scene on screen if it is text alone, and otherwise its children. */
export function TextSceneOr({ children }: { children: ReactNode }): ReactNode {
  const playing = useLab((state) => (showsText(state) ? state.playing : null));
  if (!playing) return children;
  return (
    <Guard subject="This scene" retryOn={playing}>
      <TextScene playing={playing} />
    </Guard>
  );
}

export const Player = memo(function Player(): ReactNode {
  const playing = useLab((state) => state.playing);
  return (
    playing && (
      <Guard floats subject="The lesson" retryOn={playing}>
        <LessonBar playing={playing} />
      </Guard>
    )
  );
});
