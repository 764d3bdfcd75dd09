import { memo, type ReactNode } from 'react';
import { MAX_COLUMNS } from '../../scenario/data';
import { dataOf } from '../../scenario/spec';
import { setValues } from '../../store/actions';
import { currentScenario, useLab } from '../../store/store';
import { CREDITS } from '../../tables/datasetCredits';
import { Button } from '../../ui/controls/Group';
import { Note } from '../../ui/Text';
import { withColumns } from './choices';
import { ColumnSelect } from './ColumnSelect';
import { describe } from './describe';
import { intakeOf, useAppliedReading, useTables, useTablesState, type AppliedReading } from './state';

/** The sidebar has room for about this many characters. The dialog shows them all. */
const MAX_NOTE_LENGTH = 220;

function noteOn(reading: AppliedReading): string {
  const start = describe(reading, MAX_NOTE_LENGTH - 100);
  const whole = [start, ...reading.notes].join(' ');
  if (whole.length <= MAX_NOTE_LENGTH) return whole;
  return `${whole.slice(0, Math.max(start.length, whole.lastIndexOf(' ', MAX_NOTE_LENGTH - 40)))} … The rest is under “Your data…”.`;
}

function TableColumns({ reading: { table, outline, choices } }: { reading: AppliedReading }): ReactNode {
  const tables = useTables();
  return (
    <ColumnSelect
      name="column"
      names={outline.names}
      usable={outline.usable}
      value={outline.layout.columns[0]}
      onChange={(column) =>
        tables.withLoader(table.name, (loader) => loader.read(table, withColumns(choices, [column])))
      }
    />
  );
}

/** A built-in set that a link or a preset brought has its columns at hand, with no table loaded. */
function DatasetColumns({ dataset }: { dataset: string }): ReactNode {
  const column = useLab((state) => dataOf(currentScenario(state).values)?.names[0]);
  const lookUpDataset = useLab((state) => state.catalog.dataset);
  const { names } = lookUpDataset(dataset, [], MAX_COLUMNS);
  const choose = (index: number): void => {
    const intake = intakeOf(useLab.getState());
    if (intake?.kind === 'numbers') setValues(intake.take(lookUpDataset(dataset, [names[index]!], 1)));
  };
  return (
    names.length > 1 && (
      <ColumnSelect name="column" names={names} value={names.indexOf(column!)} onChange={choose} />
    )
  );
}

/** The button by which a panel gets data, and a note on what it got. It goes last in a row of `Buttons`. */
export const YourData = memo(function YourData(): ReactNode {
  const tables = useTables();
  const reading = useAppliedReading();
  const isLoaded = useTablesState(
    ({ applied }) => reading !== undefined && applied[0]!.table === reading.table,
  );
  const dataset = useLab((state) =>
    intakeOf(state)?.kind === 'numbers' ? dataOf(currentScenario(state).values)?.dataset : undefined,
  );
  const takesOne = useLab((state) => {
    const intake = intakeOf(state);
    return intake?.kind === 'numbers'
      ? intake.maxColumns === 1
      : intake?.kind === 'flips' || intake?.kind === 'categories';
  });
  const credit = CREDITS[dataset ?? reading?.table.dataset ?? ''];
  return (
    <>
      <Button onClick={() => tables.openDialog()}>Your data…</Button>
      {takesOne && dataset && <DatasetColumns dataset={dataset} />}
      {takesOne && !dataset && isLoaded && <TableColumns reading={reading!} />}
      <p className="note data-note" role="status">
        {reading && noteOn(reading)}
      </p>
      {credit && <Note>Data: {credit}</Note>}
    </>
  );
});
