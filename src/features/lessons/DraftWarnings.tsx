import { useEffect, useState, type ReactNode } from 'react';
import type { Lesson } from '../../scenario/lesson';
import { storedNames, useStoredData } from '../../store/storedData';
import { Alert } from '../../ui/Text';
import { UNREADABLE_KEY } from './draft/storage';
import { useDraft } from './draft/store';
import { namedData, scenesNaming } from './fileScenarios';

const TROUBLES = {
  damaged: `The stored draft is damaged, or from a newer copy of Likelihood Lab. It is set aside in this browser’s local storage, as ${UNREADABLE_KEY}.`,
  'short-undo':
    'This browser’s storage is nearly full. The lesson is stored, but after a reload Undo will take back only its last change.',
  'not-stored':
    'This browser does not let the page store your lesson, so a reload will lose it. Save it as a file.',
};

/**
 * Why the draft, or the large data of a scene, will not survive a reload.
 * Each shows for as long as it is true.
 */
export function DraftWarnings({ lesson }: { lesson: Lesson }): ReactNode {
  const trouble = useDraft((draft) => draft.trouble);
  const { unsaved, writes } = useStoredData();
  const [stored, setStored] = useState<{ names: readonly string[]; beside: unknown }>();
  useEffect(() => void storedNames().then((names) => setStored({ names, beside: unsaved })), [unsaved]);

  const isKnown = stored?.beside === unsaved && writes === 0;
  const unstored = isKnown ? namedData({ lesson }).filter((name) => !stored.names.includes(name)) : [];
  const atRisk = unstored.filter((name) => name in unsaved);
  const lost = unstored.filter((name) => !(name in unsaved));
  const warnings = [
    trouble && TROUBLES[trouble],
    atRisk.length > 0 &&
      `This browser refused to store the data of ${scenesNaming(lesson, atRisk)}, so a reload will lose it. Save the lesson as a file.`,
    lost.length > 0 &&
      `The data of ${scenesNaming(lesson, lost)} is not on this device. Load its table into the panel again to bring it back.`,
  ];
  return <Alert>{warnings.filter(Boolean).join(' ')}</Alert>;
}
