import { isLessonLink, lessonQuery, writeScreen, type Lesson, type ReadLessonLink } from '../scenario/lesson';
import { pageNameOf } from '../scenario/page';
import { setPresenting, showProblems } from './actions';
import { whileAwaiting, withAllPanels } from './catalog';
import { openLink, panelLink, returnToLink } from './links';
import { forgetUndo } from './undo';
import { lastLeftWith, leftAs, linkAsLeft, type LastLinks } from './lastLinks';
import { attemptAsLeft } from './attempt';
import { openLesson } from './playing';
import { randomId } from './randomId';
import { dropReloadRecord, saveForReload, takeReloadRecord } from './reloadRecord';
import { currentScenario, useLab, type LabState } from './store';

/** Safari throws, and other browsers drop writes, past about 100 in 30 seconds. */
const WRITE_EVERY_MS = 400;
/** A lesson takes long to pack, so its address waits for a pause in the typing of a caption. */
const TYPING_PAUSE_MS = 2000;

/** Downloads the code that reads lessons' links. */
export type LoadLessonReader = () => Promise<(fragment: string, remembered: Lesson | null) => ReadLessonLink>;

/** A history entry's state: its scenario's id, under `arrival`, and a lesson too long for a link. */
type Entry = { readonly arrival?: string } & Partial<Lesson>;

const { getState } = useLab;

function currentFragment(): string {
  const { catalog, page, playing, present, embed } = getState();
  return page ?? writeScreen(currentScenario(), playing, { present, embed }, catalog);
}

/** The frames of a course page share their session's storage, so they keep no record for a reload. */
function isFrame(): boolean {
  return window !== window.top;
}

/** Keeps the store and the browser's history in step, in both directions. */
class AddressBar {
  private scenarioId = randomId();
  private lastLinks: LastLinks = [];
  /** By scenario, the way back to its question as that was left. A lesson poses its questions afresh. */
  private readonly attempts = new Map<string, () => void>();
  /** The state as the navigation in progress found it. */
  private departure = getState();
  private owed: 'pushState' | 'replaceState' | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastWrite = -Infinity;
  private lastPush = -Infinity;
  private isFollowing = false;
  /** Counts moves through the history, so that a lesson that is slow to load cannot overtake a later move. */
  private moves = 0;
  private readonly loadLessonReader: LoadLessonReader;

  constructor(loadLessonReader: LoadLessonReader) {
    this.loadLessonReader = loadLessonReader;
  }

  private write(): void {
    const { catalog, playing, embed } = getState();
    const lesson = playing && !lessonQuery(playing.lesson, catalog) ? playing.lesson : null;
    const fragment = currentFragment();
    // A frame shares its history with the course page, whose Back button is not ours to fill.
    const pushes = this.owed === 'pushState' && !embed && (fragment !== location.hash || lesson !== null);
    clearTimeout(this.timer);
    this.lastWrite = performance.now();
    if (pushes) this.lastPush = this.lastWrite;
    // An empty URL would keep the fragment.
    const url = fragment || location.href.split('#')[0];
    try {
      history[pushes ? 'pushState' : 'replaceState']({ ...lesson, arrival: this.scenarioId }, '', url);
      this.owed = null;
    } catch {
      // The browser's limit on writes was reached. The store is unaffected, so try again later.
      this.writeIn(10 * WRITE_EVERY_MS);
    }
  }

  /** A link with data takes milliseconds to pack, which a drag would feel. It is written at the release. */
  private writeIn(delay = this.lastWrite + WRITE_EVERY_MS - performance.now()): void {
    this.owed ??= 'replaceState';
    clearTimeout(this.timer);
    if (!getState().isDragging) this.timer = setTimeout(() => this.write(), delay);
  }

  private noteAsLeft(): void {
    // The panel that waits behind the front page or a sheet is no part of that entry.
    if (getState().page !== null) return;
    this.lastLinks = leftAs(this.lastLinks, this.scenarioId, panelLink(currentScenario()));
    if (currentScenario().ask && !getState().playing) this.attempts.set(this.scenarioId, attemptAsLeft());
    else this.attempts.delete(this.scenarioId);
  }

  private isRacing({ navigating }: LabState): boolean {
    const isSoon = this.owed === 'pushState' || performance.now() - this.lastPush < WRITE_EVERY_MS;
    return navigating === 'repeatedly' && isSoon;
  }

  private depart(state: LabState): void {
    this.moves++;
    this.departure = state;
    this.noteAsLeft();
    if (this.owed && !this.isRacing(state)) this.write();
  }

  private arrive(): void {
    const now = currentScenario();
    const isVisit = this.departure.timelines[now.panel]!.now === now;
    const isSameScreen = currentFragment() === location.hash;
    if (!isSameScreen || this.owed)
      this.scenarioId = (isVisit && lastLeftWith(this.lastLinks, panelLink(now))) || randomId();
    const isRacing = this.isRacing(this.departure);
    this.owed = 'pushState';
    if (isRacing) this.writeIn();
    else this.write();
  }

  private onChange(state: LabState, before: LabState): void {
    if (state.navigating && !before.navigating) return this.depart(state);
    if (before.navigating && !state.navigating) return this.arrive();
    if (state.navigating || this.isFollowing) return;
    const isChanged =
      currentScenario(state) !== currentScenario(before) ||
      state.present !== before.present ||
      state.page !== before.page;
    if (isChanged || (this.owed && state.isDragging !== before.isDragging)) this.writeIn();
    else if (state.playing !== before.playing) this.writeIn(state.playing ? TYPING_PAUSE_MS : undefined);
  }

  private async lessonOpener(
    fragment: string,
    lesson: Partial<Lesson>,
    screen?: string,
  ): Promise<() => void> {
    try {
      const read = (await this.loadLessonReader())(fragment, lesson.scenes ? (lesson as Lesson) : null);
      return () => openLesson(read, screen);
    } catch {
      return () => showProblems(['The lesson could not be downloaded. Check the connection, then reload.']);
    }
  }

  /** Shows the history's current entry as its scenario was last left, or else as `fragment` has it. */
  private async follow(fragment: string, entry: Entry | null, keepsMode: boolean): Promise<void> {
    const move = ++this.moves;
    const { arrival: id, ...lesson } = entry ?? {};
    const asLeft = pageNameOf(fragment) ? undefined : linkAsLeft(this.lastLinks, id);
    clearTimeout(this.timer);
    this.owed = null;
    const open = isLessonLink(fragment)
      ? await this.lessonOpener(fragment, lesson, asLeft)
      : () => (asLeft ? returnToLink(asLeft, fragment) : openLink(fragment));
    if (move !== this.moves) return;

    const { present } = getState();
    this.isFollowing = true;
    open();
    if (id && getState().page === null) {
      this.attempts.get(id)?.();
      // Back and Forward change what is shown, and neither start nor end a presentation.
      if (keepsMode) setPresenting(present);
    }
    this.isFollowing = false;
    this.scenarioId = id ?? randomId();
    // A sound link is spelled out in full. A damaged one stays as it is, for its author to mend.
    if (getState().problems.length > 0) return;
    if (id) this.writeIn();
    else this.write();
  }

  private onHide(): void {
    if (isFrame()) return this.owed ? this.write() : undefined;
    this.noteAsLeft();
    saveForReload(this.owed ? currentFragment() : location.hash, this.lastLinks);
  }

  async start(): Promise<void> {
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const { links, lastLinks } = isFrame() ? { links: [], lastLinks: [] } : takeReloadRecord();
    const reloaded = visit?.type === 'reload' ? links.pop() : undefined;
    const entry = history.state as Entry | null;
    this.lastLinks = lastLinks;
    if (visit?.type !== 'navigate') for (const link of links) if (!isLessonLink(link)) openLink(link);
    // Opening the page is not something to undo.
    forgetUndo();
    // The entry may not have been written yet as the page went. A damaged link has none, and is read again.
    const arrival = reloaded && entry?.arrival ? lastLinks.at(-1)?.[0] : entry?.arrival;
    await this.follow(reloaded || location.hash, { ...entry, arrival }, false);
    forgetUndo();

    // `popstate` also fires when the fragment is edited by hand,
    // and unlike `hashchange` it fires before a pending write can.
    addEventListener('popstate', () => {
      this.noteAsLeft();
      clearTimeout(this.timer);
      // Read at once: an edit made while the panels download would write over both.
      const [fragment, state] = [location.hash, history.state as Entry | null];
      withAllPanels(() => void whileAwaiting(() => this.follow(fragment, state, true)));
    });
    addEventListener('pagehide', () => this.onHide());
    // A phone may discard a hidden tab with no further event.
    addEventListener('visibilitychange', () => (document.hidden ? this.onHide() : dropReloadRecord()));
    useLab.subscribe((state, before) => this.onChange(state, before));
  }
}

export function syncAddress(loadLessonReader: LoadLessonReader): Promise<void> {
  return new AddressBar(loadLessonReader).start();
}
