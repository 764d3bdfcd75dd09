import { counted, grouped } from '../../scenario/refusal';
import type { AppliedReading } from './state';

/** What was taken, and from how many rows. Only the names of columns are cut to fit `room`. */
export function describe({ summary, rowsTaken, rowsLeftOut }: AppliedReading, room = Infinity): string {
  const taken = summary.length > room ? `${summary.slice(0, room)}…` : `${summary}.`;
  return `Took ${taken} ${counted(rowsTaken, 'row')} taken, ${grouped(rowsLeftOut)} left out.`;
}
