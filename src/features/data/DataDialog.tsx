import { useEffect, type ReactNode } from 'react';
import { MAX_COLUMNS, rowCount } from '../../scenario/data';
import { dataOf } from '../../scenario/spec';
import { currentScenario, useLab } from '../../store/store';
import { DATASETS, lookUpDataset } from '../../tables/datasets';
import type { Want } from '../../tables/reading';
import { Button } from '../../ui/controls/Group';
import { Dialog } from '../../ui/Dialog';
import { Fold } from '../../ui/Fold';
import { wantOf } from './intake';
import { NumbersView } from './NumbersView';
import { intakeOf, useTables, useTablesState } from './state';
import { Status } from './Status';
import { TableSection } from './TableSection';
import { TypingBox } from './TypingBox';
import { useFocusReturn } from './useFocusReturn';

function suits(want: Want, dataset: string): boolean {
  if (want.kind === 'numbers') return lookUpDataset(dataset, [], MAX_COLUMNS).names.length >= want.minColumns;
  return want.kind === 'categories' && /^.*\bspecies\b/.test(DATASETS[dataset]!.csv);
}

function BuiltIn({ want }: { want?: Want }): ReactNode {
  const tables = useTables();
  const offered = Object.entries(DATASETS).filter(([dataset]) => !want || suits(want, dataset));
  if (offered.length === 0) return null;
  return (
    <section>
      <h3>Built-in data</h3>
      <ul className="datasets">
        {offered.map(([dataset, { title, about, credit, csv }]) => (
          <li key={dataset}>
            <Button onClick={() => tables.loadText(title, csv, dataset)}>{title}</Button>
            <p>
              {about} <span className="note">{credit}</span>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A change that was refused or questioned is no undo step, so Ctrl+Z withdraws it and leaves the data alone. */
function useUndoOfDraft(): boolean {
  const tables = useTables();
  const hasDraft = useTablesState(({ draft }) => draft !== null);
  useEffect(() => {
    const withdraw = ({ ctrlKey, metaKey, key, target }: KeyboardEvent): void => {
      if ((ctrlKey || metaKey) && key === 'z' && !(target instanceof HTMLTextAreaElement)) tables.cancel();
    };
    if (hasDraft) addEventListener('keydown', withdraw);
    return () => removeEventListener('keydown', withdraw);
  }, [tables, hasDraft]);
  return hasDraft;
}

/** An answer or a row's button may be gone once it is pressed. The focus then goes to the rows. */
function useFocusOnRows(): void {
  const isReading = useTablesState(({ progress }) => progress !== null);
  const holdup = useTablesState((state) => state.holdup);
  useEffect(() => {
    if (isReading || holdup?.answers || document.activeElement !== document.body) return;
    const rows = document.querySelector<HTMLElement>('.data-dialog .table-scroll');
    (rows?.querySelector<HTMLElement>(':checked') ?? rows)?.focus({ preventScroll: true });
  }, [isReading, holdup]);
}

export function DataDialog({ onChooseFile }: { onChooseFile: () => void }): ReactNode {
  const tables = useTables();
  const lab = useLab();
  useFocusReturn();
  useEffect(() => {
    document.body.classList.add('has-data-dialog');
    return () => document.body.classList.remove('has-data-dialog');
  }, []);
  useFocusOnRows();
  const hasDraft = useUndoOfDraft();
  const [data, intake] = [dataOf(currentScenario(lab).values), intakeOf(lab)];
  if (!intake && lab.page === null) return null;
  // On the front page any table will do, and the panels that suit it are then offered.
  const want = intake && wantOf(intake);
  return (
    <Dialog
      title="Your data"
      className={hasDraft ? 'data-dialog' : 'data-dialog edits-scenario'}
      onClose={() => tables.closeDialog()}
    >
      <Status />
      {want && <TableSection want={want} />}
      <TypingBox want={want} onChooseFile={onChooseFile} />
      <BuiltIn want={want} />
      {want && data && rowCount(data) > 0 && (
        <Fold title="The numbers that this panel uses now">
          <NumbersView data={data} />
        </Fold>
      )}
    </Dialog>
  );
}
