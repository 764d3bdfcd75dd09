import { memo, type ReactNode } from 'react';
import type { Playing } from '../../scenario/lesson';
import type { LoadLessonReader } from '../../store/addressBar';
import { showsText, useLab } from '../../store/store';
import { Guard } from '../../ui/Guard';
import { onDemand } from '../../ui/onDemand';

// All of the lessons that the first download has.

const bar = onDemand(() => import('./LessonBar'));

/** The bar loads along with the link's reader, so that the page does not jump when it arrives. */
export const loadLessonReader: LoadLessonReader = async () => {
  const [{ readLessonLink }] = await Promise.all([import('./readLessonLink'), bar.load()]);
  return readLessonLink;
};

function LoadedBar({ playing }: { playing: Playing }): ReactNode {
  const loaded = bar.useLoaded();
  return loaded && <loaded.LessonBar playing={playing} />;
}

function LoadedText({ playing }: { playing: Playing }): ReactNode {
  const loaded = bar.useLoaded();
  return loaded && <loaded.TextScene playing={playing} />;
}

/** The scene on screen if it is text alone, and otherwise its children. */
export function TextSceneOr({ children }: { children: ReactNode }): ReactNode {
  const playing = useLab((state) => (showsText(state) ? state.playing : null));
  if (!playing) return children;
  return (
    <Guard subject="This scene" retryOn={playing}>
      <LoadedText playing={playing} />
    </Guard>
  );
}

export const Player = memo(function Player(): ReactNode {
  const playing = useLab((state) => state.playing);
  return (
    playing && (
      <Guard floats subject="The lesson" retryOn={playing}>
        <LoadedBar playing={playing} />
      </Guard>
    )
  );
});
