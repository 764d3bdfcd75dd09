import { percent, short } from '../../ui/format';
import type { Props } from './model';
import type { ViewProps } from './view';

/** A mean is marked where it lies and a variance by its square root. Anything else is set against the truth in words. */
export function markMistake(
  { mistake, model }: Props,
  { notes, axes, plotted }: Omit<ViewProps, 'children'>,
): void {
  if (!mistake) return;
  const { readout, value, answer, label } = mistake;
  const { built, known } = model;
  const probe = (built ?? known)?.probe.at;
  if (built && readout.startsWith('overall')) {
    const [mean, sd] = [built.overall.mean[0]!, built.overall.sd[0]!];
    const isMean = readout === 'overall-mean';
    notes.curves.push(
      { atX: isMean ? mean : mean + sd, tone: 'posterior', label: isMean ? 'Answer' : 'Mean + σ' },
      { atX: isMean ? value : mean + Math.sqrt(value), tone: 'mistake', label },
    );
    return;
  }

  if (readout.startsWith('new-mean') && plotted[0] === 0) {
    notes.curves.push(
      { atX: answer, tone: 'posterior', label: 'Answer' },
      { atX: value, tone: 'mistake', label },
    );
    return;
  }

  const [wrong, right] = [value, answer].map((one) =>
    /^(parameters|new-mean)/.test(readout) ? short(one) : percent(one),
  );
  const middle = (axis: number): number => (axes[axis]!.domain[0] + axes[axis]!.domain[1]) / 2;
  const text = `${label}: ${wrong}, not ${right}`;
  const atX = probe?.[0] ?? middle(0);
  if (plotted.length === 1) notes.curves.push({ atX, tone: 'mistake', weight: 'thin', label: text });
  else notes.tags.push({ at: [atX, probe?.[1] ?? middle(1)], tone: 'mistake', text });
}
