import { useMemo, type ReactNode } from 'react';
import { niceRange, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Reading, usePointer } from '../../ui/chart/Hover';
import { Dots, Segments, type DotShape } from '../../ui/chart/marks';
import { fitted, shortened } from '../../ui/chart/names';
import { px, usePlot } from '../../ui/chart/plot';
import { Figure } from '../../ui/Figure';
import { chance, chanceBetween, exactPercent } from '../../ui/format';
import { Em, Key } from '../../ui/Text';
import type { Tone } from '../../ui/tone';
import { meanChance } from '../belief/betaPrior';
import { withChosen } from './edits';
import { ghostOf, type Category, type Props } from './model';

const KINDS: readonly {
  name: string;
  shape: DotShape;
  tone: Tone;
  of: (category: Category) => number | null;
}[] = [
  { name: 'ML', shape: 'circle', tone: 'data', of: ({ mle }) => mle },
  { name: 'MAP', shape: 'triangle', tone: 'posterior', of: ({ map }) => map },
  { name: 'Mean', shape: 'diamond', tone: 'posterior', of: ({ posterior }) => posterior.mean },
];

/** The marks take this much of the chart's width, and the three columns of numbers the rest. */
const MARKS_SHARE = 0.42;

/** In five characters, or with a sign where it would round to 0 or 1. */
function briefChance(p: number | null): string {
  if (p === null) return '—';
  if (p > 0 && p < 0.001) return '<.001';
  return p < 1 && p > 0.999 ? '>.999' : p.toFixed(3);
}

/** Row k, from 0, is centered at the height −k. */
function RowReading({ categories }: { categories: readonly Category[] }): ReactNode {
  const { x, y } = usePlot();
  const pointer = usePointer();
  const k = pointer ? Math.round(-y.invert(pointer[1])) : -1;
  if (!categories[k]) return null;
  const { posterior, interval } = categories[k];
  const text = `${meanChance(posterior)} (${chanceBetween(interval).join(' to ')})`;
  return <Reading at={[x(posterior.mean), y(-k)]} text={text} tone="posterior" />;
}

function Rows(props: Props): ReactNode {
  const { values, set } = props;
  const { categories } = props.model;
  const ghost = ghostOf(props);
  const { y, box, em } = usePlot();
  const columnWidth = Math.min(3.4 * em, ((1 - MARKS_SHARE) * (box.right - box.left)) / KINDS.length);
  const pitch = (box.bottom - box.top) / categories.length;
  // With room, each estimate has a line of its own, and the interval runs under the last.
  const apart = pitch > 2 * em ? Math.min(0.8 * em, pitch / 3.6) / pitch : 0;
  const level = (k: number, line: number): number => -k - (line - 1) * apart;
  const intervals = (of: readonly Category[], drop: number): [Point, Point][] =>
    of.map(({ interval: [low, high] }, k) => {
      const height = level(k, 2) - drop / pitch;
      return [
        [low, height],
        [high, height],
      ];
    });
  const marks = KINDS.map(({ shape, tone, of }, line) => ({
    shape,
    tone,
    points: categories.flatMap((category, k): Point[] => {
      const value = of(category);
      return value === null ? [] : [[value, level(k, line)]];
    }),
  }));

  return (
    <>
      <path
        className="tint chosen-row"
        data-tone="posterior"
        d={`M0 ${px(box.top + (values.row - 1) * pitch)}H${box.right}v${px(pitch)}H0Z`}
      />
      <path
        className="mesh"
        d={`M${box.left} ${box.top}V${box.bottom}${categories.map((_, k) => `M${box.left} ${px(y(-k - 0.5))}H${box.right}`).join('')}`}
      />
      {ghost && <Segments segments={intervals(ghost.categories, 0.35 * em)} tone="ghost" />}
      <g className="intervals">
        <Segments segments={intervals(categories, 0)} tone="posterior" weight="band" />
      </g>
      {marks.map((mark) => (
        <Dots key={mark.shape} {...mark} size={pitch > 1.5 * em ? 0.3 : 0.24} />
      ))}
      {KINDS.map(({ name, tone, of }, column) => {
        const right = px(box.right - (KINDS.length - 1 - column) * columnWidth);
        return (
          <g key={name} data-tone={tone} textAnchor="end">
            <text className="label" x={right} y={box.top - 0.4 * em}>
              {name}
            </text>
            {categories.map((category, k) => (
              <text key={k} x={right} y={px(y(-k) + 0.33 * em)}>
                {briefChance(of(category))}
              </text>
            ))}
          </g>
        );
      })}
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
  const end = categories.length > 6 ? Math.min(1, niceRange(0, largest, 4)[1]) : 1;
  const ticks = useMemo(() => values.labels.map((_, k) => -k), [values.labels]);
  const [low, high] = chanceBetween(chosen.interval);
  return (
    <Figure
      minHeight={`${8 + categories.length}rem`}
      title={`Each share, with its ${exactPercent(values.level)} interval`}
      hint={
        <>
          <Em tone="data">
            <Key shape="circle">{chosen.mle === null ? 'ML' : 'Max. likelihood (ML)'}</Key>
          </Em>
          {chosen.mle === null && ' (no data)'},{' '}
          <Em tone="posterior">
            <Key shape="triangle">{chosen.map === null ? 'MAP' : 'peak (MAP)'}</Key>
          </Em>
          {chosen.map === null && ` (${model.whyNoMode})`},{' '}
          <Em tone="posterior">
            <Key shape="diamond">mean</Key>
          </Em>
          {ghostOf(props) && (
            <>
              , <Em tone="ghost">— pinned</Em>
            </>
          )}{' '}
        </>
      }
      description={`One row for each of ${categories.length} categories. For ${shortened(chosen.name)}, maximum likelihood is ${chance(chosen.mle)}, the MAP estimate is ${chance(chosen.map)}, and the interval runs from ${low} to ${high}. The rest are under All the numbers.`}
    >
      <Chart
        key={values.labels.join()}
        x={{ domain: [0, end / MARKS_SHARE], ticks: [0, end / 2, end] }}
        y={{
          domain: [0.5 - categories.length, 0.5],
          ticks,
          // It makes room for the columns' names.
          label: ' ',
          // A space that may break would be wrapped onto a second line.
          format: (tick) => fitted(categories[-tick]?.name ?? '', 6, 1).replaceAll(' ', '\u00a0'),
        }}
      >
        <Rows {...props} />
      </Chart>
    </Figure>
  );
}
