import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createJobClient } from './jobClient';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function rig() {
  const [workers, page] = [[], { isDragging: false, renders: 0 }];
  const spawn = () => {
    const worker = { orders: [], postMessage: (order) => worker.orders.push(order), terminate: vi.fn() };
    workers.push(worker);
    return worker;
  };
  const client = createJobClient(() => page.isDragging);
  client.subscribe(() => page.renders++);
  const report = (order, news) =>
    workers.at(-1).onmessage({ data: { id: workers.at(-1).orders.at(order).id, ...news } });
  return { client, workers, page, report, ask: (request) => client.ask(spawn, request) };
}

test('one worker serves all requests, and is sent only what changed', () => {
  const { ask, workers } = rig();
  const rows = [1, 2, 3];
  ask({ rows, k: 1 });
  ask({ rows, k: 2 });
  ask(null);
  expect(workers.map(({ orders }) => orders.map(({ changes }) => changes))).toEqual([
    [{ rows, k: 1 }, { k: 2 }, null],
  ]);
});

test('a late result of an earlier request never answers the present one', () => {
  const { ask, report, client } = rig();
  const second = { k: 2 };
  ask({ k: 1 });
  ask(second);
  report(0, { result: 'one' });
  expect(client.heard()).toMatchObject({ request: null, result: null, latest: 'one' });
  report(1, { fraction: 0.5, partial: 'half' });
  expect(client.heard()).toMatchObject({ request: second, result: 'half', isDone: false });
  report(1, { result: 'two' });
  expect(client.heard()).toMatchObject({ result: 'two', isDone: true, fraction: 1 });
});

test('in a drag, news waits for the next step, but not for ever', () => {
  const { ask, report, page } = rig();
  page.isDragging = true;
  ask({ k: 1 });
  report(0, { result: 'one' });
  ask({ k: 2 });
  vi.runAllTimers();
  expect(page.renders).toBe(0);
  report(1, { result: 'two' });
  vi.runAllTimers();
  expect(page.renders).toBe(1);
});

test('a worker that dies is named as the cause, and the next request starts a new one with all its fields', () => {
  const { ask, client, workers } = rig();
  ask({ rows: 5, k: 1 });
  workers[0].onerror({ message: 'out of memory' });
  expect(client.heard()).toMatchObject({ error: 'out of memory', isDone: true });
  expect(workers[0].terminate).toHaveBeenCalled();
  ask({ rows: 5, k: 2 });
  expect(workers[1].orders[0].changes).toEqual({ rows: 5, k: 2 });
});

test('stopping keeps the partial result and ends the work, and resuming asks again', () => {
  const { ask, report, client, workers } = rig();
  ask({ k: 1 });
  report(0, { fraction: 0.5, partial: 'half' });
  client.stop();
  report(0, { result: 'too late' });
  expect(client.heard()).toMatchObject({ result: 'half', isDone: true, isStopped: true });
  client.resume();
  expect(client.heard()).toMatchObject({ result: 'half', isDone: false, isStopped: false });
  expect(workers[0].orders.map(({ changes }) => changes)).toEqual([{ k: 1 }, null, {}]);
  report(2, { result: 'whole' });
  expect(client.heard()).toMatchObject({ result: 'whole', isDone: true, isStopped: false });
});
