import type { ReactNode } from 'react';
import { MAX_COLUMNS, rowCount } from '../../scenario/data';
import { MAX_CATEGORIES, MIN_CATEGORIES } from '../../scenario/quantities';
import { dataOf, type Values } from '../../scenario/spec';
import { currentScenario, useLab } from '../../store/store';
import { DATASETS, lookUpDataset } from '../../tables/datasets';
import { Button, Buttons } from '../../ui/controls/Group';
import { Dialog } from '../../ui/Dialog';
import { Fold } from '../../ui/Fold';
import { Note } from '../../ui/Text';
import { currentIntake, onScreen, useDesk } from './desk';
import type { Intake } from '../../panels/intake';
import { load } from './loading';
import { Status } from './Status';
import { TableSection } from './TableSection';
import { TableView, viewOfData } from './TableView';

function promptFor(intake: Intake<Values>): { wanted: string; example: string } {
  if (intake.kind === 'flips')
    return {
      wanted: 'a column of two values, such as H and T, 1 and 0, or yes and no',
      example: 'H T T H H',
    };
  if (intake.kind !== 'numbers')
    return {
      wanted: `a column of ${MIN_CATEGORIES} to ${MAX_CATEGORIES} categories`,
      example: 'red, blue, red, green',
    };
  const { minColumns, maxColumns } = intake;
  if (maxColumns === 1) return { wanted: 'a column of numbers', example: '172.5, 168, 181.2' };
  return {
    wanted: `${minColumns} to ${maxColumns} columns of numbers`,
    example: 'height, weight\n172.5, 68\n181.2, 77',
  };
}

function suits(intake: Intake<Values>, dataset: string): boolean {
  const { names } = lookUpDataset(dataset, [], MAX_COLUMNS);
  if (intake.kind === 'numbers') return names.length >= intake.minColumns;
  return intake.kind === 'categories' && /^.*\bspecies\b/.test(DATASETS[dataset]!.csv);
}

function BuiltIn({ intake }: { intake: Intake<Values> }): ReactNode {
  const offered = Object.entries(DATASETS).filter(([dataset]) => suits(intake, dataset));
  if (offered.length === 0) return null;
  return (
    <section>
      <h3>Built-in data</h3>
      <ul className="datasets">
        {offered.map(([dataset, { title, about, credit, csv }]) => (
          <li key={dataset}>
            <Button onClick={() => void load(title, csv, dataset)}>{title}</Button>
            <p>
              {about} <span className="note">{credit}</span>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Typing({ intake }: { intake: Intake<Values> }): ReactNode {
  const typed = useDesk((desk) => desk.typed);
  const { wanted, example } = promptFor(intake);
  return (
    <section>
      <label htmlFor="typed-data">Type or paste {wanted}.</label>
      <textarea
        id="typed-data"
        rows={4}
        spellCheck={false}
        wrap="off"
        placeholder={example}
        value={typed}
        onChange={({ target }) => useDesk.setState({ typed: target.value })}
        onPaste={(event) => {
          // A text box takes seconds to lay out this much, so it goes straight to the reader.
          const text = event.clipboardData.getData('text/plain');
          if (text.length < 100_000) return;
          event.preventDefault();
          void load('the pasted text', text);
        }}
      />
      <Buttons>
        <Button disabled={typed.trim() === ''} onClick={() => void load('the typed text', typed)}>
          Use these values
        </Button>
        <Button onClick={() => onScreen.fileInput?.click()}>Choose a file…</Button>
      </Buttons>
      <Note>
        CSV, TSV, text or .xlsx, up to a million rows. You can also drop a file anywhere on the page. It stays
        on this device.
      </Note>
    </section>
  );
}

export function DataDialog(): ReactNode {
  const latest = useDesk((desk) => desk.latest);
  const data = useLab((state) => dataOf(currentScenario(state).values));
  const intake = currentIntake();
  if (!intake) return null;
  return (
    <Dialog title="Your data" className="data-dialog" onClose={() => useDesk.setState({ isOpen: false })}>
      <Status />
      {latest && <TableSection latest={latest} intake={intake} />}
      <Typing intake={intake} />
      <BuiltIn intake={intake} />
      {data && rowCount(data) > 0 && (
        <Fold title="The numbers that this panel uses now">
          <TableView view={viewOfData(data)} />
        </Fold>
      )}
    </Dialog>
  );
}
