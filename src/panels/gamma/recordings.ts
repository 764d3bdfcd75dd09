import { shortened } from '../../ui/chart/names';
import { inFull, plural } from '../../ui/format';
import { tex, type Tex } from '../../ui/formula/tex';
import type { Values } from './inputs';

/**
 * One way to record events.
 * Both give the same likelihood, and differ in their words and in how they take a column.
 */
interface Recording {
  /** The quantity that the events happen in, and the labels of the two sliders. */
  readonly words: { span: string; axis: string; events: string; exposure: string };
  evidence(events: number, span: string): string;
  /** The record stops at an event, and not at a time. */
  readonly endsAtEvent: boolean;
  /** Why a column cannot hold this value, to follow "no". */
  fault(value: number): string | null;
  totals(rows: number, sum: number): Pick<Values, 'events' | 'exposure'>;
  /** The first step of the working, which ends in λᵐ exp(−λT). */
  likelihood(kernel: Tex): { text: string; math: Tex[] };
}

export const RECORDINGS: Record<Values['observed'], Recording> = {
  counts: {
    words: { span: 'exposure', axis: 'Exposure', events: 'Events', exposure: 'Exposure' },
    evidence: (events, span) => `${plural(events, 'event')} in an exposure of ${span}`,
    endsAtEvent: false,
    fault: (value) => {
      if (value < 0) return 'count is negative.';
      return Number.isInteger(value)
        ? null
        : 'count is a fraction. For times between events, choose Waiting times.';
    },
    totals: (rows, sum) => ({ events: sum, exposure: rows }),
    likelihood: (kernel) => ({
      text: 'Events come independently, at a steady rate λ for each unit of exposure: an hour, a page, a square mile. The count m in an exposure T is then Poisson. Factors that are free of λ move no peak, and ∝ leaves them out.',
      math: [
        tex`\mathrm{Poisson}(m\mid\lambda T)=\frac{(\lambda T)^m e^{-\lambda T}}{m!}`,
        tex`\data{p(\mathcal D\mid\lambda)}\propto ${kernel}`,
      ],
    }),
  },
  waits: {
    words: { span: 'time', axis: 'Time', events: 'Waits', exposure: 'Their total time' },
    evidence: (events, span) =>
      events === 0 ? `a wait of ${span} with no event` : `${plural(events, 'wait')} totaling ${span}`,
    endsAtEvent: true,
    fault: (value) => (value < 0 ? 'wait is negative.' : null),
    totals: (rows, sum) => ({ events: rows, exposure: sum }),
    likelihood: (kernel) => ({
      text: 'Events come independently, at a steady rate λ. The wait x for the next one is then exponential. The data D enters only through the number of waits m and their total T.',
      math: [
        tex`p(x\mid\lambda)=\lambda e^{-\lambda x}`,
        tex`\data{p(\mathcal D\mid\lambda)}=\prod_{n=1}^m\lambda e^{-\lambda x_n}=${kernel}`,
      ],
    }),
  },
};

/** "events per unit of exposure", or in the user's words "goals per game". */
export function rateUnits(values: Values): string {
  const unit = values['unit-name'].trim() || `unit of ${RECORDINGS[values.observed].words.span}`;
  return `${shortened(values['event-name'].trim() || 'events')} per ${shortened(unit)}`;
}

export function evidenceOf({ observed, events, exposure }: Values): string {
  return exposure === 0 ? 'no data yet' : RECORDINGS[observed].evidence(events, inFull(exposure));
}
