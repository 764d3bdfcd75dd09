import { useState, type ReactNode } from 'react';
import { product, type Weight } from '../../math/bayes/weight';
import type { Point } from '../../ui/chart/axis';
import { useSurface } from '../../ui/chart/Drawing';
import { Reading, usePointer } from '../../ui/chart/Hover';
import { nameWidth } from '../../ui/chart/names';
import { pixelOf, px } from '../../ui/chart/plot';
import type { NamedClue } from './model';
import { LINE, spansOf, tilePath, type Span } from './Strip';
import { written } from './wording';

interface TilesProps {
  clue: NamedClue;
  names: readonly string[];
  widths: readonly Weight[];
  across: Span;
  down: Span;
  onObserve: (outcome: number) => void;
}

interface Tile {
  h: number;
  y: number;
  across: Span;
  down: Span;
}

function pathOf(tiles: readonly Tile[]): string {
  return tiles.map(({ across, down }) => tilePath(across, down)).join('');
}

/**
 * Outlines the outcome under the pointer, reads out its tile, and observes it on a click.
 * That moves the tiles, so the place that was clicked goes on meaning the same outcome.
 */
function Pointing({
  tiles,
  clue,
  names,
  across,
  down,
  onObserve,
}: TilesProps & { tiles: readonly Tile[] }): ReactNode {
  const { svg, em } = useSurface();
  const pointer = usePointer();
  const [last, setLast] = useState<{ at: Point; y: number } | null>(null);
  const holds = ([from, to]: Span, at: number): boolean => at >= from && at < to;
  const under = ([x, y]: Point): Tile | undefined => {
    const isRepeat = last && last.y === clue.seen.at(-1) && Math.hypot(x - last.at[0], y - last.at[1]) < em;
    return tiles.find(
      (tile) => holds(tile.across, x) && (isRepeat ? tile.y === last.y : holds(tile.down, y)),
    );
  };
  const tile = pointer && under(pointer);
  return (
    <>
      <rect
        className="click-area"
        x={px(across[0])}
        y={px(down[0])}
        width={px(across[1] - across[0])}
        height={px(down[1] - down[0])}
        onClick={(event) => {
          const at = pixelOf(event, svg);
          const clicked = under(at);
          if (!clicked) return;
          setLast({ at, y: clicked.y });
          onObserve(clicked.y);
        }}
      />
      {tile && (
        <>
          <path className="bars outline" data-tone="ink" d={pathOf(tiles.filter(({ y }) => y === tile.y))} />
          <Reading
            at={pointer}
            tone="ink"
            text={`${clue.outcomes[tile.y]} given ${names[tile.h]}: ${written(clue.likelihood[tile.h]![tile.y]!)}`}
          />
        </>
      )}
    </>
  );
}

/**
 * A column for each hypothesis, as wide as its chance, cut into outcomes.
 * A tile's area is then a joint probability.
 */
export function Tiles(props: TilesProps): ReactNode {
  const { clue, widths, across, down } = props;
  const { em } = useSurface();
  const latest = clue.seen.at(-1);
  const tiles = spansOf(widths, across).flatMap((column, h) =>
    spansOf(clue.likelihood[h]!, down).map((row, y) => ({ h, y, across: column, down: row })),
  );
  const linesIn = ([top, bottom]: Span): number => Math.floor((bottom - top) / (LINE * em) + 0.1);
  /** A rare outcome that was seen is a sliver, so its label borrows the edge of a tall tile beside it. */
  const placeOf = ({ h, y, down: [top, bottom] }: Tile): Span => {
    if (y !== latest || linesIn([top, bottom]) > 0 || top === bottom) return [top, bottom];
    const tall = tiles.filter((tile) => tile.h === h && linesIn(tile.down) >= 7);
    const height = (2 * LINE + 0.3) * em;
    if (tall.some((tile) => tile.down[0] === bottom)) return [bottom, bottom + height];
    return tall.some((tile) => tile.down[1] === top) ? [top - height, top] : [top, bottom];
  };
  const label = (tile: Tile): ReactNode => {
    const { h, y } = tile;
    const [[left, right], [top, bottom]] = [tile.across, placeOf(tile)];
    const room = linesIn([top, bottom]);
    if (room === 0 || right - left < em) return null;
    const chance = clue.likelihood[h]![y]!;
    const [name, value] = [clue.outcomes[y]!, written(chance)];
    const area = `area ${written(product(widths[h]!, chance))}`;
    const lines = [
      ...(y === latest ? [[`${name}: ${value}`, area]] : []),
      [`${name}: ${value}`],
      [name, value],
      [name],
      ...(y === latest ? [[value]] : []),
    ].find((texts) => texts.length <= room && texts.every((text) => nameWidth(text, em) < right - left - 2));
    return lines?.map((text, line) => (
      <text
        key={`${h} ${y} ${line}`}
        data-tone={latest === undefined || y === latest ? 'ink' : 'muted'}
        fontWeight={y === latest && line === 0 ? 650 : undefined}
        x={px((left + right) / 2)}
        y={px((top + bottom) / 2 + ((line - (lines.length - 1) / 2) * LINE + 0.33) * em)}
        textAnchor="middle"
      >
        {text}
      </text>
    ));
  };
  const seen = pathOf(tiles.filter(({ y }) => y === latest));
  return (
    <>
      <g data-tone="data">
        <path
          className={latest === undefined ? 'bars light' : 'bars faded'}
          d={pathOf(tiles.filter(({ y }) => y !== latest))}
        />
        <path className="bars light" d={seen} />
        <path className="bars outline" d={seen} />
      </g>
      {tiles.map(label)}
      <Pointing {...props} tiles={tiles} />
    </>
  );
}
