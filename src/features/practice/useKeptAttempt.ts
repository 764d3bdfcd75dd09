import { useEffect } from 'react';
import { resumeAttempt } from '../../store/attempt';
import { panelLink } from '../../store/links';
import { readStored, removeStored, writeStored } from '../../store/storage';
import { currentScenario, useLab, type Attempt } from '../../store/store';

/**
 * The attempt at a panel's open question lasts through a reload or a visit to another panel,
 * until it is revealed.
 */
export function useKeptAttempt(): void {
  const scenario = useLab(currentScenario);
  const guess = useLab((state) => state.guess);
  const checked = useLab((state) => state.checked);
  const isPracticing = useLab((state) => state.isPracticing);
  const key = `likelihood-lab:attempt:${scenario.panel}`;

  useEffect(() => {
    const kept = JSON.parse(readStored('sessionStorage', key) ?? '{}') as { link?: string; attempt: Attempt };
    if (kept.link && kept.link === panelLink(currentScenario())) resumeAttempt(kept.attempt);
    return () => {
      if (useLab.getState().reveal) removeStored('sessionStorage', key);
    };
  }, [key]);

  useEffect(() => {
    if (!guess && checked.length === 0 && !isPracticing) return removeStored('sessionStorage', key);
    const attempt = { guess, checked, isPracticing };
    writeStored('sessionStorage', key, JSON.stringify({ link: panelLink(scenario), attempt }));
  }, [key, scenario, guess, checked, isPracticing]);
}
