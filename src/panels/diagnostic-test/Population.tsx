import { useId, type ReactNode } from 'react';
import { sum } from '../../math/arrays';
import { useSurface } from '../../ui/chart/Drawing';
import { dotPath } from '../../ui/chart/marks';
import { nameWidth } from '../../ui/chart/names';
import { px, textWidth } from '../../ui/chart/plot';
import { whole } from '../../ui/format';
import { DOTS, MOST_MAGNIFIED_DOTS, type Group } from './crowd';
import { DotPatterns, DotRun, type Grid, type Kind } from './DotRun';
import type { Values } from './inputs';
import type { Terms } from './terms';
import { headCount, outcomeOf } from './wording';

const FEWEST_COLUMNS = 50;
/** Discs fade less than rings, because there are often only a few. */
const FADED = { infected: 0.6, healthy: 0.4 };

/** Lengths in units of the text size. */
const [MARGIN, LINE, GAP, KEY, ONE_LINE_WIDTH] = [0.6, 1.3, 0.3, 1.05, 30];

/** The largest dots that fill the width and fit the height, however the people are split. */
function fitDots(dots: number, width: number, height: number): Omit<Grid, 'id'> {
  let columns = FEWEST_COLUMNS;
  while (columns < DOTS && ((Math.ceil(dots / columns) + 1) * width) / columns > height) columns++;
  return { columns, pitch: width / columns };
}

interface HeadingProps {
  group: Group;
  width: number;
  lines: number;
  counted: Terms['counted'];
}

function Heading({ group, width, lines, counted }: HeadingProps): ReactNode {
  const surface = useSurface();
  const title = `${headCount(group.all)} ${outcomeOf(group)}${group.zoom > 1 ? `, magnified ×${whole(group.zoom)}` : ''}`;
  const [infected, healthy] = [
    `${headCount(group.infected)} ${counted[1]}`,
    `${headCount(group.healthy)} ${counted[0]}`,
  ];
  const [titleRoom, infectedRoom, healthyRoom] = [
    textWidth(title, 1),
    nameWidth(infected, 1) + KEY + 0.5,
    textWidth(healthy, 1) + KEY,
  ];
  const counts = infectedRoom + healthyRoom;
  const em = Math.min(
    surface.em,
    width / (lines === 1 ? titleRoom + 0.5 + counts : Math.max(titleRoom, counts)),
  );
  const baseline = (line: number): number => px((line * LINE - 0.15) * surface.em);
  const left = lines === 1 ? width - counts * em : 0;
  const key = (kind: Kind, x: number, text: string): ReactNode => (
    <g data-tone={kind} transform={`translate(${px(x)} ${baseline(lines)})`}>
      <path
        className={kind === 'healthy' ? 'dots ring' : 'bars'}
        d={dotPath(0.36 * em, -0.32 * em, (kind === 'healthy' ? 0.26 : 0.33) * em)}
      />
      <text x={px(KEY * em)}>{text}</text>
    </g>
  );
  return (
    <g className="label" fontSize={px(em)}>
      <text y={baseline(1)}>{title}</text>
      {key('infected', left, infected)}
      {key('healthy', left + infectedRoom * em, healthy)}
    </g>
  );
}

interface PopulationProps {
  groups: readonly Group[];
  given: Values['given'];
  height: number;
  counted: Terms['counted'];
}

/** Everyone as dots, sorted by result. Those who are conditioned on stand out, and the others fade. */
export function Population({ groups, given, height, counted }: PopulationProps): ReactNode {
  const { width, em } = useSurface();
  const id = useId();
  const lines = width < (ONE_LINE_WIDTH + nameWidth(counted[1], 1)) * em ? 2 : 1;
  const [inner, head, foot] = [width - 2 * MARGIN * em, (lines * LINE + GAP) * em, MARGIN * em];
  const most = DOTS + (groups.some(({ zoom }) => zoom > 1) ? MOST_MAGNIFIED_DOTS : 0);
  const grid = { id, ...fitDots(most, inner, height - 2 * (head + foot) - 3 * GAP * em) };
  const heights = groups.map(
    ({ dots }) => GAP * em + head + Math.ceil(sum(dots) / grid.columns - 1e-9) * grid.pitch + foot,
  );
  return (
    <>
      <DotPatterns id={id} pitch={grid.pitch} />
      {groups.map((group, index) => {
        const [healthy, infected] = group.dots;
        const isChosen = given === 'result' && group.isYours;
        const opacity = (kind: Kind): number => (isChosen || given === kind ? 1 : FADED[kind]);
        return (
          <g key={index} transform={`translate(0 ${px(index * (heights[0]! + GAP * em))})`}>
            {isChosen && <rect className="chosen" width={width} height={px(heights[index]!)} rx={0.5 * em} />}
            <g transform={`translate(${px(MARGIN * em)} ${px(GAP * em)})`}>
              <Heading group={group} width={inner} lines={lines} counted={counted} />
              <g transform={`translate(0 ${px(head)})`}>
                <DotRun grid={grid} kind="infected" from={0} to={infected} opacity={opacity('infected')} />
                <DotRun
                  grid={grid}
                  kind="healthy"
                  from={infected}
                  to={infected + healthy}
                  opacity={opacity('healthy')}
                />
              </g>
            </g>
          </g>
        );
      })}
    </>
  );
}
