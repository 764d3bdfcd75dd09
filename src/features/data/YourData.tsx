import { memo, type ReactNode } from 'react';
import { MAX_COLUMNS } from '../../scenario/data';
import { DATASETS, lookUpDataset } from '../../tables/datasets';
import { Button } from '../../ui/controls/Group';
import { Note } from '../../ui/Text';
import { ColumnSelect } from './ColumnSelect';
import { currentIntake, onScreen, useCurrentUse, useDesk, withReader, type Use } from './desk';
import { dataOf } from '../../scenario/spec';
import { setValues } from '../../store/actions';
import { currentScenario, useLab } from '../../store/store';
import { useOpenFile } from './useOpenFile';

/** The sidebar has room for about this many characters. The dialog shows them all. */
const MAX_NOTE_LENGTH = 220;

function noteOn({ summary, notes }: Use): string {
  const whole = [`Took ${summary}.`, ...notes].join(' ');
  if (whole.length <= MAX_NOTE_LENGTH) return whole;
  return `${whole.slice(0, whole.lastIndexOf(' ', MAX_NOTE_LENGTH - 40))} … The rest is under “Your data…”.`;
}

function FileInput(): ReactNode {
  const openFile = useOpenFile();
  return (
    <input
      type="file"
      hidden
      ref={(input) => void (onScreen.fileInput = input)}
      onChange={({ target }) => {
        const file = target.files?.[0];
        // Emptied, so that the same file can be chosen again after an edit.
        target.value = '';
        if (file) openFile(file);
      }}
    />
  );
}

function TableColumns({ use: { table, outline, choices, columns } }: { use: Use }): ReactNode {
  const choose = (column: number): void =>
    withReader(table.name, ({ readAndShow }) =>
      readAndShow(table, { ...choices, columns: [column], swapsSides: false, endsInTotal: undefined }),
    );
  return (
    <ColumnSelect
      name="column"
      names={outline.names}
      usable={outline.usable}
      value={columns[0]!}
      onChange={choose}
    />
  );
}

/** A built-in set that a link or a preset brought has its columns at hand, with no table loaded. */
function DatasetColumns({ dataset, column }: { dataset: string; column: string }): ReactNode {
  const { names } = lookUpDataset(dataset, [], MAX_COLUMNS);
  const choose = (index: number): void => {
    const intake = currentIntake();
    if (intake?.kind === 'numbers') setValues(intake.take(lookUpDataset(dataset, [names[index]!], 1)));
  };
  return (
    names.length > 1 && (
      <ColumnSelect name="column" names={names} value={names.indexOf(column)} onChange={choose} />
    )
  );
}

const Sidebar = memo(function Sidebar({
  dataset,
  column,
  takesOne,
}: {
  dataset?: string;
  column?: string;
  takesOne: boolean;
}): ReactNode {
  const use = useCurrentUse();
  const isLoaded = useDesk(({ applied }) => applied === use?.table);
  const credit = DATASETS[dataset ?? use?.table.dataset ?? '']?.credit;

  return (
    <>
      <Button onClick={() => useDesk.setState({ isOpen: true })}>Your data…</Button>
      <FileInput />
      {takesOne && dataset && <DatasetColumns dataset={dataset} column={column!} />}
      {takesOne && !dataset && isLoaded && <TableColumns use={use!} />}
      <p className="note data-note" role="status">
        {use && noteOn(use)}
      </p>
      {credit && <Note>Data: {credit}</Note>}
    </>
  );
});

/** The button by which a panel gets data, and a note on what it got. It goes last in a row of `Buttons`. */
export function YourData(): ReactNode {
  const data = useLab((state) => dataOf(currentScenario(state).values));
  const takesSeveral = useLab(() => {
    const intake = currentIntake();
    return intake?.kind === 'numbers' && intake.maxColumns > 1;
  });
  const takesNumbers = useLab(() => currentIntake()?.kind === 'numbers');
  return (
    <Sidebar
      takesOne={!takesSeveral}
      dataset={takesNumbers ? data?.dataset : undefined}
      column={data?.names[0]}
    />
  );
}
