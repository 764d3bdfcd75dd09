import { greatest, sum } from 'd3-array';
import { quote } from '../../scenario/refusal';
import { distinctCount, isNumber, isWord } from '../cells';
import { firstRows, withoutBlankEnd } from '../grid';
import type { Doubt } from '../layout';
import { headerCells } from '../table';
import { textGrid } from '../textGrid';
import { cutBefore, isComment } from './lines';

const isBare = (cells: string[]): boolean => withoutBlankEnd(cells).every(isNumber);
const weightOf = (cells: string[]): number => (isBare(cells) ? 6 : cells.some(isNumber) ? 3 : 1);

/** A split holds if nearly every row has the width of its heaviest run of rows. A header of that width doubles its merit. */
function trySplit(sample: string, separator: string) {
  const all = firstRows(textGrid(sample, separator), 300).map((cells) => cells.fill('', 60));
  const plain = all.filter((cells) => !isComment({ cells }));
  const runs = cutBefore(plain, (cells, previous) => cells.length !== previous.length);
  const run = greatest(runs, (rows) => sum(rows, weightOf)) ?? [[]];
  const last = run.at(-1)!;
  const regular = plain.filter(({ length }) => length === last.length);
  const numbers = regular.flat().filter(isNumber).length;
  const isData = (cells: string[]): boolean =>
    cells.some(isNumber) && !cells.some((cell, at) => isWord(cell) && isNumber(last[at]!));
  const header = all[all.indexOf(regular.find(isData) ?? regular[0]!) - 1] ?? (numbers ? undefined : last);
  const spare = header && last.length - headerCells(separator, header).length;
  // R writes no name over its row names.
  const hasRowNames = spare === 1 && distinctCount(regular.map(([first]) => first)) === regular.length;
  const agrees = header && spare === 0;
  // Single spaces, and commas before a space, also stand inside answers such as "18 to 24" and "Yes, always".
  const rows = plain.slice(plain.indexOf(regular[0]!));
  const isLoose = (separator === ' ' || (separator === ',' && !/,\S/.test(sample))) && !isBare(last);
  const recurs = numbers === 0 || distinctCount(rows.map(String)) <= 0.75 * rows.length;
  const isProse = isLoose && recurs && all.length > 1 && /^(?!")[^]*\n.*\p{L}{2}/u.test(sample);
  const fit = (separator[0] === ' ' ? regular : rows.filter(({ length }) => length > 1)).length / rows.length;
  const isFirm = !isLoose && numbers > 0 && sum(run, weightOf) > 8;
  const fits = isFirm || fit >= (agrees && !isProse ? 0.5 : 0.8);
  const holds = last.length > 1 && fits && !/^"|[,;]$/.test(last[0]!) && !(isProse && agrees === false);
  const isMostlyWords = separator === ' ' && 2 * numbers < regular.flat().length;
  const trust = agrees ? 2 : hasRowNames ? 1.5 : isMostlyWords ? 0.3 : 1;
  const merit = trust * (sum(regular, weightOf) + numbers / regular.length);
  return { separator, plain, regular, numbers, header, agrees, isProse, holds, merit };
}

export function proposeSeparator(text: string, doubt: Doubt): string {
  const declared = /^"?sep=(.)"?[\r\n]|^(,)0[\r\n]/.exec(text);
  if (declared) return declared[1] ?? declared[2]!;
  const sample = text.length > 50_000 ? /^[^]{25000,}\n|[^]*/.exec(text.slice(0, 50_000))![0] : text;
  const tryOn = (mark: string) => (sample.includes(mark[0] ?? '') ? [trySplit(sample, mark)] : []);
  const splits = ['\t', ';', '|', ',', '  ', ' '].flatMap(tryOn).filter(({ holds }) => holds);
  const best = greatest(splits, ({ merit }) => merit);
  if (!best) return '';
  const { separator, plain, regular, agrees } = best;
  const ask = (cell: string, rival = ''): string => {
    const answers = { 'One value': { separator: rival }, 'Separate values': { separator } };
    doubt(`Is ${quote(cell)} one value, or more than one?`, answers);
    return rival;
  };
  if (best.isProse && (separator === ' ' || (best.numbers > 0 && !agrees)))
    return ask(regular.at(-1)!.join(' '));
  if (separator !== ',' && separator[0] !== ' ') return separator;

  // A comma or a space may cut through what another split reads as numbers, such as 172,5, 1 200 or - 5.
  for (const rival of [...['', ', '].flatMap(tryOn), ...splits]) {
    const cut = rival.regular.flat().filter((cell) => cell.includes(separator) && /^\P{L}*\d/u.test(cell));
    if (cut.length === 0 || cut.filter(isNumber).length < 0.8 * cut.length) continue;
    // A header that agrees settles it, unless it may be one name, such as "height, cm".
    if (agrees && rival.header?.every((name) => !/, |^[^,]* [^,]*$/.test(name))) break;
    const isUneven = plain.some((cells) => cells.some(isNumber) && !regular.includes(cells));
    const countsRows = regular.every(([first], row) => [row, row + 1].includes(Number(first)));
    const gainsNothing = best.numbers <= rival.numbers && !cut.every((cell) => cell.startsWith('- '));
    const isSure = isUneven || gainsNothing || (rival.agrees && !agrees && !countsRows);
    return isSure ? rival.separator : ask(cut.find(isNumber)!, rival.separator);
  }
  return separator;
}
