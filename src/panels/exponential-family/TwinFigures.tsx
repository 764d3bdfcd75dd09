import type { ReactNode } from 'react';
import { niceRange, padded, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { spanning } from '../../ui/chart/densityCurve';
import { Drawing, useSurface } from '../../ui/chart/Drawing';
import { dotPath, Dots } from '../../ui/chart/marks';
import { textWidth } from '../../ui/chart/plot';
import { Button, nextSeed } from '../../ui/controls/Group';
import { Block } from '../../ui/Figure';
import { ResultTable } from '../../ui/ResultTable';
import { Note } from '../../ui/Text';
import type { Props } from './model';
import type { DataSummary } from './observed';
import { etaAxis, extentOf, wrongEtaOf } from './ranges';
import type { Picture } from './views';
import { amount } from './wording';

/** In units of the text size. */
const [NAME_WIDTH, DOT] = [3, 0.3];

/**
 * The two data sets, one above the other: whole outcomes written out, and other numbers as dots on one line.
 */
function Strips({ model: { data, twin, distribution } }: Props): ReactNode {
  const { width, height, em } = useSurface();
  const left = NAME_WIDTH * em;
  const rows = twin ? [data, twin] : [data];
  const both = rows.flatMap(({ start }) => start);
  const [low, high] = [Math.min(...both), Math.max(...both)];
  const across = (value: number): number =>
    left + DOT * em + (width - left - em) * (high > low ? (value - low) / (high - low) : 0.5);
  const pitch = textWidth(String(high), em) + 0.8 * em;
  const fitting = Math.max(0, Math.floor((width - left) / pitch) - 1);
  return rows.map(({ start, n }, row) => {
    const y = height * (0.25 + 0.45 * row);
    const written = [...start.slice(0, fitting), ...(n > Math.min(fitting, start.length) ? ['…'] : [])];
    return (
      <g key={row} data-tone={row === 0 ? 'data' : 'ink'}>
        <text className="label" y={y + 0.33 * em}>
          {row === 0 ? 'Data' : 'Twin'}
        </text>
        {distribution.isDiscrete ? (
          written.map((outcome, i) => (
            <text key={i} x={left + i * pitch} y={y + 0.33 * em}>
              {outcome}
            </text>
          ))
        ) : (
          <path className="dots" d={start.map((value) => dotPath(across(value), y, DOT * em)).join('')} />
        )}
      </g>
    );
  });
}

function LogLikelihoods(props: Props): ReactNode {
  const { data, twin, plotted, best, logLikelihoodAlong, logPartition } = props.model;
  if (!Number.isFinite(logPartition + data.logLikelihood))
    return <Note>The log-likelihood or A is past 10³⁰⁸ here, too large to draw.</Note>;
  const x = etaAxis(props);
  const curves = (twin ? [data, twin] : [data]).map(logLikelihoodAlong);
  const extent = spanning(...curves.map((f) => extentOf(f, x.domain, props)));
  const now: Point = [plotted.eta, data.logLikelihood];
  const peaks = best === null ? [] : curves.map((f): Point => [best, f(best)]);
  const wrongEta = wrongEtaOf(props);
  return (
    <Chart x={x} y={{ domain: niceRange(...padded(extent, 0.08), 10), label: 'Log-likelihood' }}>
      <Curves
        curves={[
          curves[1] && { f: curves[1], tone: 'ink', weight: 'thin', label: 'Twin', labelNear: x.domain[1] },
          { f: curves[0]!, tone: 'data', weight: 'heavy', label: 'Data', labelNear: x.domain[0] },
          wrongEta !== null && { atX: wrongEta, tone: 'mistake', label: props.mistake!.label },
        ]}
        tags={[
          peaks[0] && { at: peaks[0], text: `Best ${plotted.names.symbol}`, tone: 'data' },
          { at: now, text: `Your ${plotted.names.symbol}`, tone: 'posterior' },
        ]}
      />
      <Dots points={peaks} tone="data" size={0.34} />
      <Dots points={[now]} tone="posterior" shape="diamond" size={0.36} />
    </Chart>
  );
}

export function twinPicture(props: Props): Picture {
  const { data, twin } = props.model;
  const first = data.n > data.start.length ? ' Only the first points are shown.' : '';
  return {
    title: 'The data and a twin',
    hint: twin
      ? `The twin is other data with the same sum of T.${first}`
      : 'No other values have this N and this sum of T.',
    description: `The log-likelihood is ${amount(data.logLikelihood)} for the data${twin ? `, and ${amount(twin.logLikelihood)} for its twin` : ''}.`,
    chart: (
      <>
        <Drawing grow={0.17}>
          <Strips {...props} />
        </Drawing>
        <LogLikelihoods {...props} />
      </>
    ),
  };
}

export function TwinTable({ values, model: { data, twin, parameters }, set }: Props): ReactNode {
  const rows: [string, (summary: DataSummary) => number][] = [
    ['N', ({ n }) => n],
    ...parameters.map(({ names }, i): (typeof rows)[number] => [
      `Sum of ${names.statistic}`,
      ({ totals }) => totals[i]!,
    ]),
    ['Sum of log h', ({ logBase }) => logBase],
    ['Log-likelihood', ({ logLikelihood }) => logLikelihood],
  ];
  return (
    <Block
      title="Their sums"
      tools={
        <Button
          whyNot={!twin && 'No other values have these sums.'}
          onClick={() => set({ seed: nextSeed(values.seed) })}
        >
          New twin
        </Button>
      }
    >
      <ResultTable
        label="The sums of the data and of its twin"
        head={[null, 'Data', 'Twin']}
        tones={['data']}
        rows={rows.map(([label, of]) => [label, amount(of(data)), twin ? amount(of(twin)) : '—'])}
      />
    </Block>
  );
}
