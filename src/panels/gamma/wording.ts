import { shortened } from '../../ui/chart/names';
import { short } from '../../ui/format';
import type { Values } from './inputs';
import { RECORDINGS } from './recordings';

/** "events per unit of exposure", or in the user's words "goals per game". */
export function rateUnits(values: Values): string {
  const unit = values['unit-name'].trim() || `unit of ${RECORDINGS[values.observed].words.span}`;
  return `${shortened(values['event-name'].trim() || 'events')} per ${shortened(unit)}`;
}

export function evidenceOf({ observed, events, exposure }: Values): string {
  return exposure === 0 ? 'no data yet' : RECORDINGS[observed].evidence(events, short(exposure, 12));
}
