import { pairs, range } from 'd3-array';
import { Refusal } from '../scenario/refusal';
import { isNumber } from './cells';
import { CUT_SHORT, fromLiteral, itemsOf, lineOf, withName } from './literals';

// What people type, or copy from a console, rewritten as the lines of a table.
// Any other text is left as it is.

/** Only a list in brackets, an R vector or a run of flips is ever typed or printed at greater length. */
const MAX_PRINTED_LENGTH = 50_000;
const PROMPTS = /^(?:(?:>|>>>|In \[\d+\]:) .*\s+)*(?:Out\[\d+\]:(?: *\r?\n| ))?/;
/** The next prompt, or a comment after a list. */
const AFTERWORD = /\n(?:>|>>>)$|(?<=[)\]]) +#.*$/;
const SERIES_FOOTER = /\n(?:Freq: [\w-]+, )?(?:Name: (.*?), )?(Length: \d+, )?dtype: .*$/;
/** The last line of a pandas frame, a tibble or an R vector that was too long to print. */
const CUT_FOOTER = /^\.{2,} [^]*^\[\d+ rows x \d+ columns\]$|^# .{1,8} [\d,]+ more rows|^ ?\[ reached /m;

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** A printed pandas Series has its index on the left, perhaps under a name of its own, and its name below. */
function fromSeries(text: string): string | undefined {
  const footer = SERIES_FOOTER.exec(text);
  if (!footer) return undefined;
  if (footer[2]) throw new Refusal(CUT_SHORT);
  const rows = linesOf(text.slice(0, footer.index).trimEnd()).map((line) => line.trim().split(/ {2,}/));
  const indexName = rows[0]!.length === 1 ? rows.shift()![0]! : '';
  return [[indexName, footer[1] ?? 'Value'], ...rows].map((cells) => cells.join('\t')).join('\n');
}

/**
 * R starts each line of a printed vector with a position, such as [12], and ends a factor with its levels.
 */
function fromVector(text: string): string | undefined {
  if (!text.startsWith('[1] ')) return undefined;
  return lineOf(itemsOf(text.replace(/^ *\[\d+\]|^\d* ?Levels: [^]*/gm, '')));
}

/** "Ada: 172.5", or "x = 1, 2, 3", several times over. */
function fromLabeledLines(text: string): string | undefined {
  const rows = linesOf(text)
    .flatMap((line) => line.split(/[,;] (?=\p{L})/u))
    .map((line) => {
      const [name, rest] = withName(line);
      return name === undefined ? [] : [name, ...rest.trim().split(/[,;]?\s+/)];
    });
  const isTable =
    rows.length > 1 && rows.every((cells) => cells.length > 1 && cells.slice(1).every(isNumber));
  return isTable ? rows.map((cells) => cells.join('\t')).join('\n') : undefined;
}

/** One line of values, perhaps named, or runs such as HTTH. */
function fromTypedList(text: string): string | undefined {
  const [name, list] = withName(text);
  const isRun = /^[HT]{2,}$/i.test(list) || (/^[HT\s]+$/i.test(list) && /\S{4}/.test(list));
  if (!isRun && /[\r\n]/.test(list)) return undefined;
  const values = isRun
    ? list.match(/\S/g)!.join(' ')
    : list.replace(/(\d, [^,]*?),? and (?=[-\d])/, '$1, ').replace(/(\d\.\d+)\.$/, '$1');
  return name === undefined ? values : `"${name}"\n${values}`;
}

/**
 * Names the numbered columns of a printed R matrix or pandas frame,
 * and takes the bold type off Markdown cells.
 */
function withoutMarkup(text: string): string {
  return text
    .replace(/(?<=\s)\[,(\d+)\]/g, 'V$1')
    .replace(/^ *\[(\d+),\]/gm, '$1')
    .replace(/^ {3,}0(?: +\d+)*(?=\r?\n0 )/, (header) => header.replace(/\d+/g, ' V$&'))
    .replace(/(?<=\| ?)\*\*([^*|\n]+)\*\*/g, '$1');
}

/**
 * R and pandas align every column on the right, and leave the header blank over the row names.
 * So a cell ends where every line has a word end, whatever spaces stand inside it.
 */
function fromFrame(text: string): string | undefined {
  const [blanks] = /^[\r\n]*/.exec(text)!;
  const lines = linesOf(text.slice(blanks.length).trimEnd());
  const [header = '', ...rows] = lines;
  if (!/^ | {2}/m.test(text) || /^#|["\t]/.test(header) || rows.length === 0) return undefined;
  if (rows.some(({ length }) => length !== header.length)) return undefined;
  const gaps = range(header.length).filter((at) => lines.every((line) => line[at] === ' '));
  const afterNames = gaps.filter((at) => at < header.search(/\S/) && rows.every((row) => row[0] !== ' '));
  const afterCells = gaps.filter((at) => lines.every((line) => line[at - 1]?.trim()));
  const ends = [
    ...(rows.every((row) => /^\d/.test(row)) ? afterNames.slice(0, 1) : afterNames.slice(-1)),
    ...afterCells,
  ];
  const table = lines.map((line) =>
    pairs([0, ...ends, line.length], (from, to) => line.slice(from, to).trim()),
  );
  const cells = table.flat();
  // Without row names or spaces in its cells, it splits at spaces as it is.
  const needsTabs = afterNames.length > 0 || cells.some((cell) => cell.includes(' '));
  if (!needsTabs || ends.length === 0 || cells.some((cell) => / {2}|[,;|:]$/.test(cell))) return undefined;
  return blanks + table.map((row) => row.join('\t')).join('\n');
}

export function plainText(original: string): string {
  // Only in an ARFF file does a percent sign start a comment.
  if (/^\s*[%@]/.test(original) && /^@data\b/im.test(original)) return original.replace(/^%.*/gm, '');
  if (original.length > MAX_PRINTED_LENGTH) {
    const text = original.trim();
    return (
      fromVector(text) ??
      fromLiteral(text) ??
      (/^[HT\s]+$/i.test(text) ? fromTypedList(text) : undefined) ??
      original
    );
  }
  if (CUT_FOOTER.test(original)) throw new Refusal(CUT_SHORT);
  // Line breaks stand in for the prompts, so that the other lines keep their numbers.
  const printed = original.replace(PROMPTS, (prompts) => prompts.replace(/[^\n]/g, ''));
  const text = printed.trim().replace(AFTERWORD, '').trimEnd();
  return (
    fromSeries(text) ??
    fromVector(text) ??
    fromLiteral(text) ??
    fromLabeledLines(text) ??
    fromTypedList(text) ??
    fromFrame(withoutMarkup(printed)) ??
    withoutMarkup(printed)
  );
}
