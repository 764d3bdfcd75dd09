import { expect, test } from 'vitest';
import { held, heldOnly, surplus } from './dataLedger';

const LARGE = { names: [], columns: 8, rows: 1e6 };
const [DRAFT, TAB, OTHER_TAB] = [
  { id: 'draft', holdsFor: Infinity },
  { id: 'tab', holdsFor: 100 },
  { id: 'other', holdsFor: 100 },
];

/** Seven tables of 64 MB, used in the order of their names. Four fill the spare room. */
const sevenHeldBy = (holder) =>
  ['a', 'b', 'c', 'd', 'e', 'f', 'g'].reduce(
    (ledger, name, time) => held(ledger, name, LARGE, holder, time),
    {},
  );

test('nothing that is held is dropped, however much there is', () => {
  expect(surplus(sevenHeldBy(TAB), 50)).toEqual([]);
  expect(surplus(sevenHeldBy(DRAFT), 1e15)).toEqual([]);
});

test('of what is let go or has run out, the oldest goes first', () => {
  expect(surplus(heldOnly(sevenHeldBy(TAB), ['a'], TAB, 0), 50)).toEqual(['c', 'b']);
  expect(surplus(sevenHeldBy(TAB), 500)).toEqual(['c', 'b', 'a']);
});

test('one holder cannot let go for another', () => {
  const shared = held(held(sevenHeldBy(TAB), 'a', LARGE, DRAFT, 0), 'b', LARGE, OTHER_TAB, 1);
  expect(surplus(heldOnly(shared, [], TAB, 0), 50)).toEqual(['c']);
});
