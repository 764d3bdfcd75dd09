import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { NO_DATA } from '../scenario/data';
import { count } from '../scenario/quantities';
import { resetPanel, setValues, togglePin } from './actions';
import { startLab } from './catalog';
import { redo, undo } from './undo';
import { gestures } from './gestures';
import { currentScenario, currentTimeline, useLab } from './store';

const inputs = { a: count({ label: 'A', initial: 1, max: 1000 }), b: count({ label: 'B', initial: 2 }) };
const start = () => startLab({ specs: [{ id: 'sums', title: 'Sums', inputs }], dataset: () => NO_DATA });
beforeEach(start);

const values = () => currentScenario().values;
const setA = (a) => setValues({ a });
const steps = () => currentTimeline().past.length;

test('a change says what became of it, and a refused one changes nothing at all', () => {
  expect(setValues({ a: 5 })).toEqual({ refusal: null });
  expect(setValues({ a: 5000, b: 7 }).refusal).toMatch(/from 0 to 1,000/);
  expect([values(), steps()]).toEqual([{ a: 5, b: 2 }, 1]);
});

test('each replacement starts from the first values, and all are one step', () => {
  const gesture = gestures.begin();
  for (const factor of [0, 7, 10]) gesture.replace((by) => setValues(({ b }) => ({ b: b * by })), factor);
  expect([values().b, steps()]).toEqual([20, 1]);
});

test('additions build on each other, and are one step', () => {
  const gesture = gestures.begin();
  for (let press = 0; press < 3; press++) gesture.add(() => setValues(({ a }) => ({ a: a + 1 })));
  expect([values().a, steps()]).toEqual([4, 1]);
});

test.each(['replace', 'add'])(
  'with %s, a gesture that ends where it began keeps what Redo would bring back',
  (how) => {
    setA(9);
    undo();
    const [before, gesture] = [currentTimeline(), gestures.begin()];
    for (const a of [4, 1]) gesture[how](how === 'add' ? () => setA(a) : setA, a);
    expect(currentTimeline()).toBe(before);
  },
);

test('a refusal keeps the last accepted value, and a box keeps the message to itself', () => {
  for (const showsOwnRefusals of [true, false]) {
    const gesture = gestures.begin({ showsOwnRefusals });
    gesture.replace(setA, 30);
    expect(gesture.replace(setA, 3000).refusal).toMatch(/3,000/);
    expect([values().a, useLab.getState().problems.length]).toEqual([30, showsOwnRefusals ? 0 : 1]);
  }
});

test('a gesture never takes back what something else did', () => {
  const gesture = gestures.begin();
  gesture.replace(setA, 30);
  setValues({ b: 8 });
  expect(gesture.isCurrent()).toBe(false);
  gesture.replace(setA, 40);
  gesture.rewind();
  expect([values(), steps()]).toEqual([{ a: 30, b: 8 }, 2]);
});

test('Reset can keep an open question', () => {
  resetPanel('sum');
  expect([currentScenario().ask, useLab.getState().reveal]).toEqual(['sum', null]);
});

test('the oldest of more than 200 steps are let go', () => {
  for (let a = 2; a <= 300; a++) setA(a);
  for (let press = 0; press < 400; press++) undo();
  expect(values().a).toBe(100);
});

test('undo and redo walk a list of states, whatever is done', () => {
  const action = fc.oneof(fc.integer({ min: 0, max: 3 }), fc.constantFrom('undo', 'redo', 'pin'));
  const holds = (actions) => {
    start();
    let [states, at] = [[{ a: 1, pin: null }], 0];
    const push = (state) => (states = [...states.slice(0, ++at), state]);
    for (const next of actions) {
      const now = states[at];
      ({ undo, redo, pin: togglePin })[next]?.();
      if (next === 'undo') at = Math.max(0, at - 1);
      else if (next === 'redo') at = Math.min(states.length - 1, at + 1);
      else if (next === 'pin') push({ ...now, pin: now.pin === null ? now.a : null });
      else {
        setA(next);
        if (next !== now.a) push({ ...now, a: next });
      }
      expect({ a: values().a, pin: currentScenario().pin?.a ?? null }).toEqual(states[at]);
    }
  };
  fc.assert(fc.property(fc.array(action, { maxLength: 30 }), holds), { seed: 1 });
});
