import type { ReactNode } from 'react';
import { niceRange, padded } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Drawing, useSurface } from '../../ui/chart/Drawing';
import { dotPath, Dots } from '../../ui/chart/marks';
import { textWidth } from '../../ui/chart/plot';
import { NewSample } from '../../ui/controls/Group';
import { Figure } from '../../ui/Figure';
import { plural } from '../../ui/format';
import type { Props } from './model';
import { etaAxis, extentOf } from './ranges';
import { amount } from './wording';

/** In units of the text size. */
const [NAME_WIDTH, DOT] = [3, 0.27];

/** The two data sets, one above the other: numbers as dots on a line, categories written out. */
function Strips({ values, model: { sample, twin } }: Props): ReactNode {
  const { width, height, em } = useSurface();
  const left = NAME_WIDTH * em;
  const both = [...sample.start, ...twin.start];
  const [low, high] = [Math.min(...both), Math.max(...both)];
  const across = (value: number): number =>
    left + DOT * em + (width - left - em) * (high > low ? (value - low) / (high - low) : 0.5);
  const fitting = Math.floor((width - left - em) / textWidth(`${high}  `, em));
  return [sample, twin].map(({ start, n }, row) => {
    const y = height * (0.25 + 0.45 * row);
    return (
      <g key={row} data-tone={row === 0 ? 'data' : 'ink'}>
        <text className="label" y={y + 0.33 * em}>
          {row === 0 ? 'Data' : 'Twin'}
        </text>
        {values.family === 'gaussian' ? (
          <path className="dots" d={start.map((value) => dotPath(across(value), y, DOT * em)).join('')} />
        ) : (
          <text x={left} y={y + 0.33 * em}>
            {start.slice(0, fitting).join('\u00a0\u00a0') + (n > Math.min(fitting, start.length) ? ' …' : '')}
          </text>
        )}
      </g>
    );
  });
}

function hintOf({ values, model: { sample } }: Props): string {
  const { n, start } = sample;
  if (n === 0) return 'With no data the likelihood is flat.';
  if (values.family !== 'gaussian') return 'The twin has the same counts, shuffled.';
  if (n < 3) return `With only ${plural(n, 'point')}, Σx and Σx² fix the values.`;
  return `The twin has the same Σx and Σx².${n > start.length ? ` The first ${start.length} are shown.` : ''}`;
}

export function Sufficiency(props: Props): ReactNode {
  const { model, field } = props;
  const { sample, twin, plotted, best, logLikelihoodAlong } = model;
  const x = etaAxis(props);
  const curve = logLikelihoodAlong(sample);
  return (
    <Figure
      title="Same T, same likelihood"
      tools={<NewSample {...field('seed')}>New twin</NewSample>}
      hint={hintOf(props)}
      description={`The log-likelihood is ${amount(sample.logLikelihood)} for the data, and ${amount(twin.logLikelihood)} for its twin.`}
    >
      <Drawing grow={0.24}>
        <Strips {...props} />
      </Drawing>
      <Chart
        x={x}
        y={{
          domain: niceRange(...padded(extentOf(curve, x.domain, props), 0.04), 10),
          label: 'Log-likelihood',
        }}
      >
        <Curves
          curves={[
            { f: logLikelihoodAlong(twin), tone: 'ink', weight: 'thin' },
            { f: curve, tone: 'data', weight: 'heavy', label: 'Data and twin', labelNear: x.domain[0] },
          ]}
        />
        {best !== null && <Dots points={[[best, curve(best)]]} tone="data" size={0.34} />}
        <Dots points={[[plotted.eta, sample.logLikelihood]]} tone="posterior" shape="diamond" size={0.32} />
      </Chart>
    </Figure>
  );
}
