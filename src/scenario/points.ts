import { columnOf, dataFrom, type Data } from './data';

// Edits of data with one column. Each keeps the header, and none changes the data in place.

export function withPoints(data: Data, added: ArrayLike<number>): Data {
  const before = columnOf(data);
  const after = new Float64Array(before.length + added.length);
  after.set(before);
  after.set(added, before.length);
  return dataFrom([after], data.names);
}

export function withPointMoved(data: Data, index: number, to: number): Data {
  return dataFrom([columnOf(data).with(index, to)], data.names);
}

export function withoutPoint(data: Data, index: number): Data {
  return dataFrom([columnOf(data).filter((_, other) => other !== index)], data.names);
}
