import { useId, useState, type ReactNode } from 'react';
import { CHAPTERS } from '../../../panels/chapters';
import { CATALOG } from '../../allPanels';
import { MAX_LABEL_LENGTH } from '../../../scenario/inputs';
import { readLink } from '../../../scenario/link';
import { quote } from '../../../scenario/refusal';
import { showPage } from '../../../store/links';
import { navigate } from '../../../store/address';
import { Switch } from '../../../ui/controls/Choices';
import { Button, Buttons } from '../../../ui/controls/Group';
import { plural } from '../../../ui/format';
import { Alert, Note } from '../../../ui/Text';
import { CopyField } from '../../share/CopyField';
import { PublicAddress } from '../../share/PublicAddress';
import '../../share/share.css';
import { isLocal, publicLink, usePublicAddress } from '../../share/shareLink';
import { kindOf } from '../schedule';
import { MAX_PROBLEMS, problemCount, writeSheet, type Sheet } from './sheetLink';
import { freshSeed, sheetProblemOf, type AllParts, type SheetProblem } from './sheetProblems';
import { ProblemList } from './SheetView';

interface PartProps {
  sheet: Sheet;
  all: AllParts;
}

const NUMBERS = {
  label: 'Numbers',
  options: { same: 'The same numbers for everyone', fresh: 'Fresh numbers for each student' },
};
const MAX_OF_A_KIND = 10;

function change(sheet: Sheet, changes: Partial<Sheet>): void {
  showPage(writeSheet({ ...sheet, ...changes }));
}

function KindCount({ sheet, kind, title }: { sheet: Sheet; kind: string; title: string }): ReactNode {
  const count = new Map(sheet.kinds).get(kind) ?? 0;
  const most = Math.max(count, Math.min(MAX_OF_A_KIND, count + MAX_PROBLEMS - problemCount(sheet)));
  const choose = (chosen: number): void =>
    change(sheet, {
      kinds: [...new Map([...sheet.kinds, [kind, chosen]])].filter(([, wanted]) => wanted > 0),
    });
  return (
    <label className={count > 0 ? 'kind chosen' : 'kind'}>
      <select name={kind} value={count} onChange={({ target }) => choose(Number(target.value))}>
        {Array.from({ length: most + 1 }, (_, option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
      {title}
    </label>
  );
}

function Kinds({ sheet, all }: PartProps): ReactNode {
  return CHAPTERS.map(({ id, title, panels }, index) => {
    const chosen = problemCount({
      ...sheet,
      own: [],
      kinds: sheet.kinds.filter(([kind]) => panels.includes(kind.split('/')[0]!)),
    });
    return (
      <details key={id} className="fold" open={index === 0 || undefined}>
        <summary>
          {title}
          {chosen > 0 && `: ${plural(chosen, 'problem')}`}
        </summary>
        {panels
          .map((panel) => all.get(panel)!)
          .map(({ spec, questions }) => (
            <fieldset key={spec.id} className="group">
              <legend>{spec.title}</legend>
              {questions.map(({ readout, title: asked }) => (
                <KindCount key={readout} sheet={sheet} kind={kindOf(spec.id, readout)} title={asked} />
              ))}
            </fieldset>
          ))}
      </details>
    );
  });
}

function OwnQuestions({ sheet, all }: PartProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string>();
  const id = useId();
  const add = (): void => {
    const fragment = typed.trim().replace(/^[^#]*#\/?/, '');
    const { link, problems } = readLink(fragment, CATALOG);
    if (problemCount(sheet) >= MAX_PROBLEMS) return setFault(`The limit is ${MAX_PROBLEMS} problems.`);
    if (!link || problems.length > 0) return setFault(problems[0]);
    if (!link.scenario.ask)
      return setFault('That link asks nothing. In Share, choose a question under Ask first.');
    if (!sheetProblemOf(link.scenario, all))
      return setFault(
        'That question cannot go on a sheet: its answer is undefined, or needs a simulation, a fit or data that the link lacks.',
      );
    setTyped('');
    setFault(undefined);
    return change(sheet, { own: [...sheet.own, fragment] });
  };
  return (
    <section>
      <h2>Your own questions</h2>
      <label htmlFor={id} className="note">
        On any panel, press Share, choose any number under Ask first, and word the question. Paste that link
        here. A sheet has no sliders, so your wording must give the inputs; with none, they are listed.
      </label>
      <Buttons>
        <input
          id={id}
          type="url"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && add()}
        />
        <Button onClick={add}>Add</Button>
      </Buttons>
      <Alert>{fault}</Alert>
      {sheet.own.map((link, index) => {
        const { prompt, ask } = readLink(link, CATALOG).link?.scenario ?? {};
        return (
          <Button
            key={index}
            onClick={() => navigate(() => change(sheet, { own: sheet.own.toSpliced(index, 1) }))}
          >
            Remove {quote(prompt || ask || link)}
          </Button>
        );
      })}
    </section>
  );
}

/** The sheet is held in the address, so Back and a reload lose none of it. */
export function SheetEditor({
  sheet,
  all,
  problems,
}: PartProps & { problems: readonly SheetProblem[] }): ReactNode {
  const id = useId();
  usePublicAddress();
  const open = (view: Sheet['view']): void => navigate(() => change(sheet, { view }));
  return (
    <>
      <h1>Make a problem sheet</h1>
      <div className="sheet-editor">
        <div>
          <div className="wide-box">
            <label htmlFor={id}>Title</label>
            <input
              id={id}
              type="text"
              maxLength={MAX_LABEL_LENGTH}
              value={sheet.title}
              onChange={({ target }) => change(sheet, { title: target.value })}
            />
          </div>
          <section>
            <h2>How many of each kind</h2>
            <Kinds sheet={sheet} all={all} />
          </section>
          <OwnQuestions sheet={sheet} all={all} />
        </div>
        <div>
          {problems.length === 0 ? (
            <Note>Choose some problems, up to {MAX_PROBLEMS}. The sheet and its link appear here.</Note>
          ) : (
            <>
              <Switch
                input={NUMBERS}
                value={sheet.seed === null ? 'fresh' : 'same'}
                onChange={(numbers) =>
                  change(sheet, { seed: numbers === 'same' ? (sheet.seed ?? freshSeed()) : null })
                }
              />
              <CopyField
                label="Link for students"
                noun="link"
                text={publicLink(writeSheet({ ...sheet, version: null, view: 'sheet' })).url}
              />
              {isLocal(location) && <PublicAddress />}
              <Buttons>
                <Button onClick={() => open('sheet')}>Open the sheet</Button>
                <Button onClick={() => open('key')}>Open the key</Button>
                {sheet.seed !== null && (
                  <Button onClick={() => navigate(() => change(sheet, { seed: freshSeed() }))}>
                    Other numbers
                  </Button>
                )}
              </Buttons>
              {sheet.seed === null && (
                <Note>
                  Each student’s sheet shows a version number. Type it into the key to get that sheet’s
                  solutions. Below is one example.
                </Note>
              )}
              <ProblemList problems={problems} view="edit" />
            </>
          )}
        </div>
      </div>
    </>
  );
}
