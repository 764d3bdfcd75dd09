import { expect, test } from 'vitest';
import { isLocal, readPublicAddress } from './shareLink';

test.each([
  ['https://example.edu/lab/', 'https://example.edu/lab/'],
  [' example.edu/lab/index.html ', 'https://example.edu/lab/index.html'],
  ['http://example.edu:8080/lab/#/beta?heads=3', 'http://example.edu:8080/lab/'],
  ['https://name:secret@example.edu/', 'https://example.edu/'],
  ['', null],
  ['my course page', null],
  ['javascript:alert(1)', null],
  ['javascript://example.edu/%0aalert(1)', null],
  ['file:///lab.html', null],
  ['localhost:4173', null],
])('the public address %j is %j', (typed, address) => {
  expect(readPublicAddress(typed)).toBe(address);
});

test.each([
  ['http://127.0.0.1:4173/', true],
  ['http://[::1]/', true],
  ['http://lab.localhost/', true],
  ['https://localhost.example.edu/', false],
  ['https://127.example.edu/', false],
])('%s is local: %s', (address, expected) => {
  expect(isLocal(new URL(address))).toBe(expected);
});
