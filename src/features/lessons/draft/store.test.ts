import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startLab } from '../../../store/catalog';
import { playLesson } from '../../../store/playing';
import { currentScenario, useLab } from '../../../store/store';
import { CATALOG } from '../../../panels/list';
import { addScenes, changeScene, deleteScene, moveScene, startOver, typingIn } from './edits';
import { noteFiled, redoDraft, refreshDraft, undoDraft, useDraft } from './store';
import { currentVersion } from './versions';

let storage, quota, written;

const now = () => currentVersion(useDraft.getState().versions);
const captions = () => now().lesson.scenes.map(({ caption }) => caption);
const add = (caption, link = 'beta') => addScenes([{ link, caption, revealed: '' }]);
const size = () => Object.values(storage).join('').length;
const longLink = (mark) => `gaussian?x=${`${mark},`.repeat(5000)}1`;
const asFile = (scenes) =>
  JSON.stringify({ format: 'likelihood-lab', version: 1, lesson: { title: 'Old', scenes }, data: {} });

function reload() {
  useDraft.setState(useDraft.getInitialState());
  refreshDraft();
}

function inOtherTab(act) {
  const mine = useDraft.getState();
  reload();
  act();
  useDraft.setState(mine);
}

function type(id, text) {
  const before = now().lesson.scenes.find((scene) => scene.id === id).caption;
  changeScene(id, { caption: text }, typingIn(id, before, text));
}

beforeEach(() => {
  quota = Infinity;
  storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (size() - (storage[key]?.length ?? 0) + text.length > quota) throw new Error('Full');
      storage[key] = text;
      written += text.length;
    },
  });
  vi.stubGlobal('window', { localStorage: storage });
  startLab(CATALOG);
  reload();
});
afterEach(() => vi.unstubAllGlobals());

test('Start over and every deletion can be undone and redone, after more edits and a reload', () => {
  const [one, two] = [add('one'), add('two'), add('three')];
  deleteScene(one, '');
  deleteScene(two, '');
  startOver();
  add('new');
  for (const expected of [[], ['three'], ['two', 'three'], ['one', 'two', 'three']]) {
    reload();
    undoDraft();
    expect(captions()).toEqual(expected);
  }
  reload();
  redoDraft();
  expect(captions()).toEqual(['two', 'three']);
});

test('a spell of typing is one step, erasing is another, and neither pushes out Start over', () => {
  add('precious');
  startOver();
  const id = add('');
  for (let typo = 0; typo < 300; typo++) for (const text of ['a', 'ab', '']) type(id, text);
  undoDraft();
  expect(captions()).toEqual(['ab']);
  undoDraft();
  expect(captions()).toEqual(['']);
  expect(useDraft.getState().versions.all.map(({ lesson }) => lesson.scenes[0]?.caption)).toContain(
    'precious',
  );
});

test('an edit finds its scene after another tab has deleted or moved one', () => {
  const [one, two, three] = [add('one'), add('two'), add('three')];
  inOtherTab(() => deleteScene(one, ''));
  type(two, 'two!');
  expect(captions()).toEqual(['two!', 'three']);
  inOtherTab(() => moveScene(three, -1));
  type(two, 'two!!');
  expect(captions()).toEqual(['three', 'two!!']);
  inOtherTab(() => deleteScene(two, ''));
  type(two, 'gone');
  expect(captions()).toEqual(['three']);
});

test('a keystroke stores no link again', () => {
  const [id] = [1, 2, 3].map((mark) => add('', longLink(mark)));
  written = 0;
  type(id, 'a');
  expect(written).toBeLessThan(1000);
});

test('with storage full, the stored draft stays whole, and the warning lasts until there is room', () => {
  add('one', longLink(1));
  quota = size() + 500;
  const id = add('two', longLink(2));
  type(id, 'two!');
  expect(useDraft.getState().trouble).toBe('not-stored');
  inOtherTab(() => expect(now().lesson.scenes).toMatchObject([{ caption: 'one', link: longLink(1) }]));
  quota = Infinity;
  type(id, 'two!!');
  expect(useDraft.getState().trouble).toBeNull();
  reload();
  expect(now().lesson.scenes.map(({ link }) => link)).toEqual([longLink(1), longLink(2)]);
});

test('old steps of undo give up their room to the draft itself, and it says so', () => {
  deleteScene(add('one', longLink(1)), '');
  quota = size() + 500;
  add('two', longLink(2));
  expect(useDraft.getState().trouble).toBe('short-undo');
  reload();
  expect(captions()).toEqual(['two']);
});

test('a draft of format 1 opens, has the same ids in every tab, and can be edited in little spare room', () => {
  storage['likelihood-lab:draft'] = asFile([{ link: longLink(1), caption: 'one' }, { link: 'beta' }]);
  quota = size() + 1000;
  reload();
  expect(useDraft.getState().versions.all, 'opening it is nothing to undo').toHaveLength(1);
  const [one, two] = now().lesson.scenes.map(({ id }) => id);
  inOtherTab(() => moveScene(one, 1));
  type(two, 'two');
  reload();
  expect([now().lesson.title, ...captions()]).toEqual(['Old', 'two', 'one']);
});

test.each(['likelihood-lab:draft', 'likelihood-lab:draft/versions'])('a damaged %s is set aside', (key) => {
  storage[key] = '{"format';
  reload();
  expect(useDraft.getState().trouble).toBe('damaged');
  add('one');
  expect(storage['likelihood-lab:draft:unreadable']).toBe('{"format');
});

test('the draft knows whether a file holds it', () => {
  const id = add('');
  type(id, 'a');
  noteFiled(now().lesson);
  type(id, 'ab');
  expect(now().isFiled).toBeUndefined();
  undoDraft();
  reload();
  expect(now().isFiled).toBe(true);
});

test('a question set on the scene on screen is posed, and deleting that scene ends the lesson', () => {
  const [, two] = [add('one'), add('two')];
  playLesson(now().lesson, 1);
  moveScene(two, -1);
  changeScene(two, { link: 'beta?ask=map' });
  expect([useLab.getState().playing.index, currentScenario().ask]).toEqual([0, 'map']);
  deleteScene(two, '');
  expect(useLab.getState().playing).toBeNull();
});
