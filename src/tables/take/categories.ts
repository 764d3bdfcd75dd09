import { range } from 'd3-array';
import { MAX_LABEL_LENGTH } from '../../scenario/inputs';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { quote, Refusal } from '../../scenario/refusal';
import { folded, isMissing, isNumber, readNumber } from '../cells';
import type { Pass } from './pass';

/**
 * The different values of one column, numbered as they appear.
 * Spellings that differ only in case or spacing are one.
 */
export class Categories {
  private readonly spellings: string[][] = [];
  private readonly byKey = new Map<string, number>();
  private readonly bySpelling = new Map<string, number>();
  /** Beside a plus, a dash is a value. */
  private readonly hasSigns: boolean;

  constructor(
    private readonly pass: Pass,
    readonly column: number,
  ) {
    this.hasSigns = pass.table.sample[column]?.includes('+') ?? false;
  }

  hasValue(cell: string): boolean {
    return this.bySpelling.has(cell) || !isMissing(cell) || (this.hasSigns && cell === '-');
  }

  indexOf(cell: string): number {
    return this.bySpelling.get(cell) ?? this.add(cell);
  }

  private add(cell: string): number {
    this.pass.checkEncoding(cell);
    // Long codes stay text, since two of them could round to one number.
    const key = isNumber(cell) && cell.length <= 15 ? String(readNumber(cell)) : folded(cell);
    const index = this.byKey.get(key) ?? this.byKey.size;
    if (index === MAX_CATEGORIES)
      throw new Refusal(
        `${this.pass.nameOf(this.column)} has more than ${MAX_CATEGORIES} different values, too many for this panel.`,
      );
    this.byKey.set(key, index);
    this.bySpelling.set(cell, index);
    (this.spellings[index] ??= []).push(cell);
    return index;
  }

  /**
   * Numbers ascend, and words keep the order in which they appeared. It notes the spellings that were joined.
   */
  finish(): { order: number[]; labels: string[] } {
    const labels = this.spellings.map(([first]) => first!.replace(/\s+/g, ' ').slice(0, MAX_LABEL_LENGTH));
    const order = range(labels.length);
    if (labels.every(isNumber)) order.sort((a, b) => readNumber(labels[a]!) - readNumber(labels[b]!));
    const joined = this.spellings
      .filter(({ length }) => length > 1)
      .map((spellings) => spellings.slice(0, 3).map(quote).join(' = '));
    if (joined.length > 0)
      this.pass.notes.push(
        `Counted as one, whatever the case or spacing: ${joined.slice(0, 3).join('; ')}${joined.length > 3 ? '; and more' : ''}.`,
      );
    return { order, labels: order.map((index) => labels[index]!) };
  }
}
