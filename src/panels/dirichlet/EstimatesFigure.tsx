import { useMemo, type ReactNode } from 'react';
import { niceRange, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Reading, usePointer } from '../../ui/chart/Hover';
import { Dots, Segments, type DotShape } from '../../ui/chart/marks';
import { px, textWidth, usePlot } from '../../ui/chart/plot';
import { Figure } from '../../ui/Figure';
import { chance, chanceBetween, exactPercent } from '../../ui/format';
import { Em, Key } from '../../ui/Text';
import type { Tone } from '../../ui/tone';
import { withChosen } from './changes';
import type { Category, Props } from './model';
import { fitted, shortened } from './names';

const KINDS: readonly { shape: DotShape; tone: Tone; of: (category: Category) => number | null }[] = [
  { shape: 'circle', tone: 'data', of: ({ mle }) => mle },
  { shape: 'triangle', tone: 'posterior', of: ({ map }) => map },
  { shape: 'diamond', tone: 'posterior', of: ({ posterior }) => posterior.mean },
];

/** Row k, from 0, is centered at the height −k. */
function RowReading({ categories }: { categories: readonly Category[] }): ReactNode {
  const { x, y } = usePlot();
  const pointer = usePointer();
  const k = pointer ? Math.round(-y.invert(pointer[1])) : -1;
  if (!categories[k]) return null;
  const { posterior, interval } = categories[k];
  const text = `${chance(posterior.mean, posterior.meanOfRest)} (${chanceBetween(interval).join(' to ')})`;
  return <Reading at={[x(posterior.mean), y(-k)]} text={text} tone="posterior" />;
}

function Rows({ values, model: { categories }, pinned, set }: Props): ReactNode {
  const { x, y, box, em } = usePlot();
  const pitch = (box.bottom - box.top) / categories.length;
  // With room, each estimate has a line of its own and its number beside it.
  const hasNumbers = pitch > 3.5 * em;
  const apart = (pitch > 2 * em ? Math.min(1.15 * em, pitch / 3.4) : 0) / pitch;
  const level = (k: number, kind: number): number => -k - (kind - 1) * apart;
  const span = ({ interval: [low, high] }: Category, height: number): [Point, Point] => [
    [low, height],
    [high, height],
  ];
  const ghosts = pinned?.values.counts.length === categories.length ? pinned.model.categories : [];

  return (
    <>
      <path
        className="tint chosen-row"
        data-tone="muted"
        d={`M0 ${px(box.top + (values.row - 1) * pitch)}H${box.right}v${px(pitch)}H0Z`}
      />
      <Segments
        segments={ghosts.map((ghost, k) => span(ghost, level(k, 2) - (0.42 * em) / pitch))}
        tone="ghost"
      />
      <g className="intervals">
        <Segments
          segments={categories.map((category, k) => span(category, level(k, 2)))}
          tone="posterior"
          weight="band"
        />
      </g>
      {KINDS.map(({ shape, tone, of }, kind) => (
        <Dots
          key={shape}
          points={categories.flatMap((category, k): Point[] =>
            of(category) === null ? [] : [[of(category)!, level(k, kind)]],
          )}
          tone={tone}
          shape={shape}
          size={pitch > 1.5 * em ? 0.3 : 0.24}
        />
      ))}
      {hasNumbers &&
        categories.flatMap((category, k) =>
          KINDS.map(({ tone, of }, kind) => {
            const value = of(category);
            if (value === null) return null;
            const text = chance(value);
            const [low, high] = (kind === 2 ? category.interval : [value, value]).map(x);
            const width = textWidth(text, em);
            const [after, before] = [
              Math.max(high!, x(value)) + 0.6 * em,
              Math.min(low!, x(value)) - 0.6 * em - width,
            ];
            const start =
              after + width < box.right + 0.8 * em ? after : before > box.left ? before : x(value) + 0.6 * em;
            return (
              <text
                key={`${k} ${kind}`}
                className="haloed"
                data-tone={tone}
                x={px(start)}
                y={px(y(level(k, kind)) + 0.33 * em)}
              >
                {text}
              </text>
            );
          }),
        )}
      <rect
        className="row-picker"
        y={box.top}
        width={box.right}
        height={box.bottom - box.top}
        onClick={({ clientY, currentTarget }) => {
          const row = Math.ceil((clientY - currentTarget.getBoundingClientRect().top) / pitch);
          if (categories[row - 1]) set(withChosen(values, row));
        }}
      />
      <RowReading categories={categories} />
    </>
  );
}

export function EstimatesFigure(props: Props): ReactNode {
  const { values, model } = props;
  const { categories, chosen } = model;
  const largest = Math.max(...categories.flatMap(({ interval, mle }) => [interval[1], mle ?? 0]));
  const ticks = useMemo(() => values.labels.map((_, k) => -k), [values.labels]);
  const [low, high] = chanceBetween(chosen.interval);
  return (
    <Figure
      title="Each share, three ways"
      hint={
        <>
          <Em tone="data">
            <Key shape="circle">ML</Key>
          </Em>
          {chosen.mle === null && ' (no data)'},{' '}
          <Em tone="posterior">
            <Key shape="triangle">MAP</Key>
          </Em>
          {chosen.map === null && ` (${model.whyNoMode})`},{' '}
          <Em tone="posterior">
            <Key shape="diamond">mean</Key>
          </Em>{' '}
          with its {exactPercent(values.level)} interval
        </>
      }
      description={`One row for each of ${categories.length} categories. For ${shortened(chosen.name)}, maximum likelihood is ${chance(chosen.mle)}, the MAP estimate is ${chance(chosen.map)}, and the interval runs from ${low} to ${high}. The rest are under All the numbers.`}
    >
      <Chart
        key={values.labels.join()}
        x={{ domain: [0, categories.length > 6 ? Math.min(1, niceRange(0, 1.1 * largest, 4)[1]) : 1] }}
        y={{
          domain: [0.5 - categories.length, 0.5],
          ticks,
          // A space that may break would be wrapped onto a second line.
          format: (tick) => fitted(categories[-tick]?.name ?? '', 7.5, 1).replaceAll(' ', '\u00a0'),
        }}
      >
        <Rows {...props} />
      </Chart>
    </Figure>
  );
}
