import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { NO_DATA } from '../scenario/data';
import { readFragment } from '../scenario/link';
import { replaceValues, resetPanel, setPresenting, setValues, showWorkingStep } from './actions';
import { startLab } from './catalog';
import { undo } from './undo';
import { navigate, visitPanel } from './address';
import { syncAddress } from './addressBar';
import { checkGuess, revealAnswer, typeGuess } from './attempt';
import { gestures } from './gestures';
import { goToScene, leaveLesson, playLesson } from './playing';
import { currentScenario, showsText, useLab } from './store';

const n = { kind: 'number', label: 'N', initial: 0, read: Number, write: String, fault: () => null };
const catalog = { specs: ['a', 'b'].map((id) => ({ id, title: id, inputs: { n } })), dataset: () => NO_DATA };
const scenes = ['a?n=101', 'a?n=102', 'b?n=103', ''].map((link) => ({ link, caption: '', revealed: '' }));
const lesson = { name: 'counting', title: '', scenes };

function readLessonLink(fragment) {
  const { keys, present, embed } = readFragment(fragment, catalog, []);
  const [index, screen] = [(keys.get('scene') ?? 1) - 1, keys.get('screen') ?? null];
  return { link: { lesson, index, screen, present, embed }, problems: [] };
}

let [entries, at, listeners, session] = [];
let subscriptions;
const wait = (ms = 400) => vi.advanceTimersByTimeAsync(ms);
const shown = () => `${currentScenario().panel}${Number(currentScenario().values.n)}`;
const addresses = () => entries.map(({ hash }) => hash);
const preset = (value) => navigate(() => replaceValues({ n: value }));

/** Loads the page afresh, in the same tab. */
async function load(type) {
  for (const { value: unsubscribe } of subscriptions.mock.results) unsubscribe();
  vi.clearAllTimers();
  listeners = {};
  vi.stubGlobal('performance', { now: Date.now, getEntriesByType: () => [{ type }] });
  startLab(catalog);
  await syncAddress(async () => readLessonLink);
  await wait();
}

async function open(hash) {
  [entries, at] = [[{ hash, state: null }], 0];
  await load('navigate');
}

async function reload(type = 'reload') {
  listeners.pagehide();
  await load(type);
}

async function go(by) {
  at += by;
  listeners.popstate();
  await wait(0);
}

/** Follows a plain link, or an address that was typed. */
async function enter(hash) {
  entries = [...entries.slice(0, at + 1), { hash, state: null }];
  await go(1);
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  subscriptions = vi.spyOn(useLab, 'subscribe');
  session = new Map();
  const sessionStorage = {
    getItem: (key) => session.get(key) ?? null,
    setItem: (key, text) => session.set(key, text),
    removeItem: (key) => session.delete(key),
  };
  const tab = { sessionStorage };
  vi.stubGlobal('window', Object.assign(tab, { top: tab }));
  vi.stubGlobal('addEventListener', (type, listener) => (listeners[type] = listener));
  vi.stubGlobal('location', Object.defineProperty({ href: '' }, 'hash', { get: () => entries[at].hash }));
  const history = {
    pushState: (state, _, hash) => (entries = [...entries.slice(0, ++at), { state, hash }]),
    replaceState: vi.fn((state, _, hash) => (entries[at] = { state, hash })),
  };
  vi.stubGlobal('history', Object.defineProperty(history, 'state', { get: () => entries[at].state }));
});
afterEach(() => vi.unstubAllGlobals());

test('the address is written at most every 400 ms, and not during a drag', async () => {
  await open('#/a');
  const writes = vi.spyOn(history, 'replaceState').mockClear();
  for (let step = 1; step <= 100; step++) {
    setValues({ n: step });
    await wait(10);
  }
  await wait();
  expect(writes).toHaveBeenCalledTimes(4);
  expect(addresses()).toEqual(['#/a?n=100']);
  gestures.setDragging(true);
  setValues({ n: 7 });
  await wait(5000);
  expect(addresses()).toEqual(['#/a?n=100']);
  gestures.setDragging(false);
  await wait(0);
  expect(addresses()).toEqual(['#/a?n=7']);
});

test('a write that the browser refuses is made later', async () => {
  await open('#/a');
  history.replaceState.mockImplementationOnce(() => {
    throw new Error('Too many writes');
  });
  setValues({ n: 1 });
  await wait(5000);
  expect(addresses()).toEqual(['#/a?n=1']);
});

test('Back returns from a preset, and one that changes nothing makes no entry', async () => {
  await open('#/a?n=5');
  preset(9);
  preset(9);
  expect(addresses()).toEqual(['#/a?n=5', '#/a?n=9']);
  setValues({ n: 10 });
  await go(-1);
  expect(shown()).toBe('a5');
  await go(1);
  expect(shown()).toBe('a10');
});

test.each([false, true])(
  'Back never brings an older edit of the same scenario (reload: %s)',
  async (reloads) => {
    await open('#/a?n=1');
    visitPanel('b');
    visitPanel('a');
    setValues({ n: 2 });
    preset(9);
    if (reloads) await reload();
    await go(-3);
    expect(shown()).toBe('a2');
    await wait();
    expect(entries[0].hash).toBe('#/a?n=2');
  },
);

test('Back and Forward neither start nor end a presentation', async () => {
  await open('#/a?present=1');
  visitPanel('b');
  setPresenting(false);
  await go(-1);
  expect([shown(), useLab.getState().present]).toEqual(['a0', false]);
  setPresenting(true);
  await reload();
  expect(useLab.getState().present).toBe(true);
});

test.each(['reload', 'back_forward'])('every panel survives a %s', async (type) => {
  await open('#/a?n=1');
  visitPanel('b');
  setValues({ n: 2 });
  await reload(type);
  expect(shown()).toBe('b2');
  visitPanel('a');
  expect(shown()).toBe('a1');
});

test('a damaged link stays in the address', async () => {
  await open('#/a?m=1');
  await reload();
  expect(addresses()).toEqual(['#/a?m=1']);
  expect(useLab.getState().problems).toHaveLength(1);
});

test('scenes in quick succession share an entry, and those of a frame make none', async () => {
  await open('#/lesson?name=counting');
  for (const index of [1, 2, 1, 2]) goToScene(index);
  await wait();
  expect(addresses().map((hash) => hash.split('&')[1])).toEqual([undefined, 'scene=2', 'scene=3']);
  await open('#/lesson?name=counting&embed=1');
  goToScene(1);
  await wait();
  expect(addresses()).toEqual(['#/lesson?name=counting&scene=2&embed=1']);
});

test.each([false, true])(
  'Undo stops at the scene, and earlier work outlasts the lesson (reload: %s)',
  async (reloads) => {
    await open('#/b?n=2');
    visitPanel('a');
    setValues({ n: 1 });
    playLesson(lesson, 2);
    goToScene(0);
    goToScene(1);
    setValues({ n: 50 });
    undo();
    undo();
    expect(shown()).toBe('a102');
    if (reloads) await reload();
    leaveLesson();
    expect(shown()).toBe('a102');
    undo();
    expect(shown()).toBe('a1');
    visitPanel('b');
    expect(shown()).toBe('b2');
  },
);

test('Back out of a lesson gives the work from before it, with its undo', async () => {
  await open('#/a?n=1');
  setValues({ n: 2 });
  playLesson(lesson);
  await go(-1);
  expect([shown(), useLab.getState().playing]).toEqual(['a2', null]);
  undo();
  expect(shown()).toBe('a1');
});

test('the step that is up is in the address, outlasts a reload, and is no undo step', async () => {
  await open('#/a?n=1');
  setValues({ n: 2 });
  showWorkingStep(3);
  undo();
  await wait();
  expect(addresses()).toEqual(['#/a?n=1&working=3']);
  showWorkingStep(4);
  await reload();
  expect(addresses()).toEqual(['#/a?n=1&working=4']);
  showWorkingStep();
  await wait();
  expect(addresses()).toEqual(['#/a?n=1']);
});

test.each(['0', '-1', '1.5', 'last', '1e99'])('working=%s is named, and the rest loads', async (text) => {
  await open(`#/a?n=5&working=${text}`);
  expect(useLab.getState().problems).toEqual([expect.stringMatching(/^working: /)]);
  expect([shown(), currentScenario().working]).toEqual(['a5', undefined]);
});

test('a scene of text outlasts a reload, gives way to a panel, and comes back with Back', async () => {
  await open('#/lesson?name=counting&scene=3');
  goToScene(3);
  await reload();
  expect([location.hash, showsText(useLab.getState())]).toEqual(['#/lesson?name=counting&scene=4', true]);
  visitPanel(currentScenario().panel);
  await reload();
  expect([location.hash, showsText(useLab.getState())]).toEqual([expect.stringContaining('&screen='), false]);
  await go(-1);
  expect(showsText(useLab.getState())).toBe(true);
});

test('Back finds a question as it was left, with its first miss or its verdict', async () => {
  await open('#/a?n=5&ask=sum');
  typeGuess('3');
  checkGuess();
  navigate(() => resetPanel('sum'));
  expect(useLab.getState().checked).toEqual([]);
  await go(-1);
  expect(useLab.getState()).toMatchObject({ guess: '3', checked: ['3'], reveal: null });
  typeGuess('4');
  revealAnswer();
  preset(6);
  await go(-1);
  expect(useLab.getState().reveal.guess).toBe('4');
  expect(useLab.getState().reveal.values).toBe(currentScenario().values);
});

test('Back to the front page brings no verdict to another panel’s question', async () => {
  await open('#/a?n=5&ask=sum');
  revealAnswer();
  await enter('');
  await enter('#/b?n=6&ask=sum');
  await go(-1);
  visitPanel('b');
  expect(useLab.getState()).toMatchObject({ panel: 'b', page: null, reveal: null });
});

test('a jump back to the front page leaves the entries after it as they were', async () => {
  await open('');
  visitPanel('a');
  setValues({ n: 5 });
  visitPanel('b');
  await go(-2);
  await go(1);
  expect(shown()).toBe('a5');
});
