import { shortened } from '../../ui/chart/names';
import { plural, short } from '../../ui/format';
import type { Values } from './inputs';

/** "events per unit of exposure", or in the user's words "goals per game". */
export function rateUnits(values: Values): string {
  const unit =
    values['unit-name'].trim() || (values.observed === 'waits' ? 'unit of time' : 'unit of exposure');
  return `${shortened(values['event-name'].trim() || 'events')} per ${shortened(unit)}`;
}

export function evidenceOf({ observed, events, exposure }: Values): string {
  if (exposure === 0) return 'no data yet';
  const span = short(exposure, 12);
  if (observed === 'counts') return `${plural(events, 'event')} in an exposure of ${span}`;
  return events === 0 ? `a wait of ${span} with no event` : `${plural(events, 'wait')} totaling ${span}`;
}
