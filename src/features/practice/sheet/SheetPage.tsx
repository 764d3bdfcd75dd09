import { useEffect, useMemo, type ReactNode } from 'react';
import { PANELS } from '../../allPanels';
import { showPage } from '../../../store/links';
import { Alert } from '../../../ui/Text';
import './sheet.css';
import { SheetEditor } from './SheetEditor';
import { readSheet, versionOf, writeSheet } from './sheetLink';
import { freshSeed, sheetProblems, type AllParts } from './sheetProblems';
import { SheetView } from './SheetView';

function useAllParts(): AllParts | null {
  // oxlint-disable-next-line react/rules-of-hooks -- The list of panels never changes.
  const loaded = PANELS.map(({ parts }) => parts.useLoaded());
  const isReady = loaded.every(Boolean);
  return useMemo(
    () => (isReady ? new Map(PANELS.map(({ spec, parts }) => [spec.id, parts.current()!])) : null),
    [isReady],
  );
}

/** A problem sheet, its key or its editor, as the link says. */
export function SheetPage({ link }: { link: string }): ReactNode {
  const all = useAllParts();
  const { sheet, problems: ofLink } = useMemo(() => readSheet(link), [link]);
  const needsSeed = versionOf(sheet) === null && sheet.view !== 'edit';
  const made = useMemo(() => all && sheetProblems(sheet, versionOf(sheet) ?? 1, all), [sheet, all]);
  // The seed goes into the address, so that a reload keeps the student's numbers.
  useEffect(() => {
    if (needsSeed) showPage(writeSheet({ ...sheet, version: freshSeed() }), ofLink);
  }, [needsSeed, sheet, ofLink]);
  useEffect(() => {
    document.title = `${sheet.title || 'Problem sheet'} · Likelihood Lab`;
  }, [sheet.title]);

  if (!all || !made || needsSeed) return <div className="sheet" aria-busy="true" />;
  const faults = [...ofLink, ...made.faults];
  return (
    <div className="sheet">
      <Alert>{faults.length > 0 && faults.map((fault, index) => <p key={index}>{fault}</p>)}</Alert>
      {sheet.view === 'edit' ? (
        <SheetEditor sheet={sheet} all={all} problems={made.problems} />
      ) : (
        <SheetView
          key={writeSheet({ ...sheet, version: sheet.view === 'key' ? null : sheet.version })}
          sheet={sheet}
          problems={made.problems}
        />
      )}
    </div>
  );
}
