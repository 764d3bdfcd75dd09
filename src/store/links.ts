import { FRONT_PAGE } from '../scenario/frontPage';
import { FULL_PAGE, readFragment, readLink, writeLink } from '../scenario/link';
import { pageNameOf } from '../scenario/page';
import type { Scenario } from '../scenario/spec';
import { showScenario } from './actions';
import { useLab } from './store';
import { advanced } from './timeline';

const { getState, setState } = useLab;

/** Shows a page that is no panel, or changes the link of the one that shows. */
export function showPage(page: string, problems: readonly string[] = []): void {
  endLesson(false);
  setState({ page, present: false, embed: false, problems });
}

/** The link of a scenario alone, with no mode. */
export function panelLink(scenario: Scenario): string {
  return writeLink({ scenario, ...FULL_PAGE }, getState().catalog).fragment;
}

/**
 * Gives every panel its work from before the lesson. The screen stays, and Undo leads from it to that work.
 */
export function endLesson(keepsScreen = true): void {
  const { timelines, beforeLesson, panel } = getState();
  const [shown, own] = [timelines[panel]!, beforeLesson[panel]];
  const joined = own && keepsScreen ? { [panel]: [...shown.past, shown.now].reduce(advanced, own) } : {};
  setState({ playing: null, beforeLesson: {}, timelines: { ...timelines, ...beforeLesson, ...joined } });
}

export function openLink(fragment: string): void {
  const page = pageNameOf(fragment);
  if (page) return showPage(page === 'front' ? FRONT_PAGE : fragment);
  const { link, problems } = readLink(fragment, getState().catalog);
  if (!link) return setState({ problems });
  endLesson(false);
  showScenario(link.scenario, { present: link.present, embed: link.embed, problems });
}

/**
 * Shows a panel as it was left, in the modes of `address`. If it still has that scenario, Undo gains no step.
 */
export function returnToLink(asLeft: string, address: string): void {
  const { present, embed } = readFragment(address, getState().catalog, []);
  endLesson(false);
  const held = Object.values(getState().timelines).find(
    ({ now }) => asLeft.startsWith(`#/${now.panel}?`) && panelLink(now) === asLeft,
  );
  if (held) showScenario(held.now);
  else openLink(asLeft);
  setState({ present, embed });
}
