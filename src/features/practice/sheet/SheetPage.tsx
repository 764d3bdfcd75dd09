import { useCallback, useEffect, useMemo, type ReactNode } from 'react';
import { PANELS } from '../../allPanels';
import { showPage } from '../../../store/links';
import { Alert } from '../../../ui/Text';
import { useInSteps } from '../../../ui/useInSteps';
import { useStable } from '../../../ui/useStable';
import './sheet.css';
import { SheetEditor } from './SheetEditor';
import { readSheet, versionOf, writeSheet, type Sheet } from './sheetLink';
import { freshSeed, sheetProblems, type AllParts } from './sheetProblems';
import { SheetView } from './SheetView';

const BUSY = <div className="sheet" aria-busy="true" />;

function useAllParts(): AllParts | null {
  // oxlint-disable-next-line react/rules-of-hooks -- The list of panels never changes.
  const loaded = PANELS.map(({ parts }) => parts.useLoaded());
  const isReady = loaded.every(Boolean);
  return useMemo(
    () => (isReady ? new Map(PANELS.map(({ spec, parts }) => [spec.id, parts.current()!])) : null),
    [isReady],
  );
}

/** A new title or view keeps the problems. */
function SheetContents({
  sheet,
  all,
  ofLink,
}: {
  sheet: Sheet;
  all: AllParts;
  ofLink: readonly string[];
}): ReactNode {
  const wanted = useStable({ kinds: sheet.kinds, own: sheet.own, seed: versionOf(sheet) ?? 1 });
  const { result: made, isBusy } = useInSteps(
    useCallback(() => sheetProblems(wanted, wanted.seed, all), [wanted, all]),
  );
  if (!made) return BUSY;
  const faults = [...ofLink, ...made.faults];
  return (
    <div className="sheet" aria-busy={isBusy || undefined}>
      <Alert>{faults.length > 0 && faults.map((fault, index) => <p key={index}>{fault}</p>)}</Alert>
      {sheet.view === 'edit' ? (
        <SheetEditor sheet={sheet} all={all} problems={made.problems} />
      ) : (
        <SheetView sheet={sheet} problems={made.problems} />
      )}
    </div>
  );
}

/** A problem sheet, its key or its editor, as the link says. */
export function SheetPage({ link }: { link: string }): ReactNode {
  const all = useAllParts();
  const { sheet, problems: ofLink } = useMemo(() => readSheet(link), [link]);
  const needsSeed = versionOf(sheet) === null && sheet.view !== 'edit';
  // The seed goes into the address, so that a reload keeps the student's numbers.
  useEffect(() => {
    if (needsSeed) showPage(writeSheet({ ...sheet, version: freshSeed() }), ofLink);
  }, [needsSeed, sheet, ofLink]);
  useEffect(() => {
    document.title = `${sheet.title || 'Problem sheet'} · Likelihood Lab`;
  }, [sheet.title]);
  if (!all || needsSeed) return BUSY;
  // A student's sheet starts afresh with each link, so that nothing is typed under another version's problem.
  return <SheetContents key={sheet.view === 'sheet' ? writeSheet(sheet) : ''} {...{ sheet, all, ofLink }} />;
}
