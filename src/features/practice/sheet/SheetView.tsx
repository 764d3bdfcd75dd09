import { useId, useState, type ReactNode } from 'react';
import { textOf } from '../../../panels/readout';
import { panelLink, showPage } from '../../../store/links';
import { navigate } from '../../../store/address';
import { readStored, writeStored } from '../../../store/storage';
import { whenReadable } from '../../../ui/controls/calculator';
import { Button, Buttons } from '../../../ui/controls/Group';
import { NumberBox } from '../../../ui/controls/NumberBox';
import { GuessBox } from '../GuessBox';
import { lacksInputs } from '../problem';
import { Inputs, Solution, Statement } from '../Statement';
import { SEED, versionOf, writeSheet, type Sheet } from './sheetLink';
import type { SheetProblem } from './sheetProblems';

const MAX_ROWS_LISTED = 200;

/** What is typed lasts through a reload, for as long as the tab does. */
function Attempt({ item, promptId }: { item: SheetProblem; promptId: string }): ReactNode {
  const key = `likelihood-lab:sheet-answer:${panelLink(item.scenario)}`;
  const [text, setText] = useState(() => readStored('sessionStorage', key) ?? '');
  const [checked, setChecked] = useState<string>();
  const type = (typed: string): void => {
    setText(typed);
    writeStored('sessionStorage', key, typed);
  };
  return (
    <GuessBox
      problem={item.problem}
      {...{ promptId, text, checked }}
      onType={type}
      onCheck={() => whenReadable(text, () => setChecked(text))}
    />
  );
}

function Item({ item, view }: { item: SheetProblem; view: Sheet['view'] }): ReactNode {
  const { problem, scenario } = item;
  const promptId = useId();
  return (
    <li>
      <Statement problem={problem} id={promptId} mostRows={MAX_ROWS_LISTED} />
      {lacksInputs(problem) && <Inputs problem={problem} />}
      {view === 'sheet' && <Attempt item={item} promptId={promptId} />}
      {view === 'key' && (
        <>
          <p>
            Answer: <b data-tone="posterior">{textOf(problem.answer)}</b>{' '}
            <a href={panelLink({ ...scenario, ask: null })}>Open it in {problem.parts.spec.title}</a>
          </p>
          <Solution problem={problem} />
        </>
      )}
    </li>
  );
}

export function ProblemList({
  problems,
  view,
}: {
  problems: readonly SheetProblem[];
  view: Sheet['view'];
}): ReactNode {
  return (
    <ol className={`problem-list as-${view}`}>
      {problems.map((item, index) => (
        <Item key={index} item={item} view={view} />
      ))}
    </ol>
  );
}

/** The sheet that a student gets, or its key. */
export function SheetView({
  sheet,
  problems,
}: {
  sheet: Sheet;
  problems: readonly SheetProblem[];
}): ReactNode {
  const isKey = sheet.view === 'key';
  const showVersion = (version: number): { refusal: null } => {
    showPage(writeSheet({ ...sheet, version }));
    return { refusal: null };
  };
  return (
    <>
      <h1>
        {sheet.title || 'Problem sheet'}
        {isKey && ': the key'}
      </h1>
      <p className="sheet-version">
        <span>Version {versionOf(sheet)}</span>
        {!isKey && <span className="name-line">Name</span>}
      </p>
      <Buttons>
        <Button onClick={() => print()}>Print</Button>
        {isKey && (
          <Button onClick={() => navigate(() => showPage(writeSheet({ ...sheet, view: 'edit' })))}>
            Edit the sheet
          </Button>
        )}
        {isKey && (
          <span className="wide-box">
            <span aria-hidden="true">Key for version</span>
            <NumberBox input={SEED} value={versionOf(sheet)!} onChange={showVersion} />
          </span>
        )}
      </Buttons>
      <ProblemList problems={problems} view={sheet.view} />
    </>
  );
}
