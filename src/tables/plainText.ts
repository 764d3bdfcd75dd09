import { range } from 'd3-array';
import { Refusal } from '../scenario/refusal';
import { isNumber } from './cells';
import { CUT_SHORT, fromLiteral, itemsOf, lineOf, withName } from './literals';

// What people type, or copy from a console, rewritten as the lines of a table. Any other text is left as it is.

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

/** R starts each line of a printed vector with a position, such as [12], and ends a factor with its levels. */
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

/** Names the numbered columns of a printed R matrix or pandas frame, and takes the bold type off Markdown cells. */
function withoutMarkup(text: string): string {
  return text
    .replace(/(?<=\s)\[,(\d+)\]/g, 'V$1')
    .replace(/^ *\[(\d+),\]/gm, '$1')
    .replace(/^ {3,}0(?: +\d+)*(?=\r?\n0 )/, (header) => header.replace(/\d+/g, ' V$&'))
    .replace(/(?<=\| ?)\*\*([^*|\n]+)\*\*/g, '$1');
}

/** R and pandas pad every line to one length, and leave the header blank over the row names. Those may hold spaces. */
function withQuotedRowNames(text: string): string {
  const [header = '', ...rows] = linesOf(text.trimEnd());
  const isGap = (at: number): boolean => rows.every((row) => row[at] === ' ' && row.length === header.length);
  const end = range(header.search(/\S/)).findLast(isGap);
  if (!end || !rows.some((row) => /^\D.* \S/.test(row.slice(0, end)))) return text;
  return [header, ...rows.map((row) => `"${row.slice(0, end).trim()}" ${row.slice(end)}`)].join('\n');
}

export function plainText(original: string): string {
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
    withQuotedRowNames(withoutMarkup(printed))
  );
}
