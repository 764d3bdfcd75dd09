import type { ReactNode } from 'react';
import { useLab } from '../../store/store';
import type { Choices } from '../../tables/layout';
import type { Want } from '../../tables/reading';
import { Button, Buttons } from '../../ui/controls/Group';
import { Note } from '../../ui/Text';
import { fileChoices } from './choices';
import { describe } from './describe';
import { FileView } from './FileView';
import { ColumnSettings, FileSettings } from './Settings';
import { useAppliedReading, useTables, useTablesState } from './state';

/** The loaded table: what was taken from it, how to take something else, and the file itself. */
export function TableSection({ want }: { want: Want }): ReactNode {
  const tables = useTables();
  const panel = useLab((state) => state.panel);
  const draft = useTablesState((state) => state.draft);
  const latest = useTablesState(({ applied }) => applied[0]);
  const inUse = useAppliedReading();
  const reading = draft ?? (inUse?.table === latest?.table ? inUse : latest);
  if (!reading) return null;
  const { table, choices } = reading;
  const isReadHere = reading.panel === panel && reading.want.kind === want.kind;
  const change = (changed: Choices): void =>
    tables.withLoader(table.name, (loader) => loader.read(table, changed));
  const use = (): void =>
    tables.withLoader(table.name, (loader) =>
      loader.readAndShow(table, isReadHere ? choices : fileChoices(choices)),
    );
  return (
    <section>
      <h3>From {table.name}</h3>
      {!draft && reading !== inUse && (
        <Buttons>
          <Button onClick={use}>Use it on this panel</Button>
        </Buttons>
      )}
      {isReadHere && <ColumnSettings reading={reading} onChange={change} />}
      <FileView reading={reading} onChange={isReadHere && !table.dataset ? change : undefined} />
      <div role="status">
        {reading === inUse && <p>{describe(inUse)}</p>}
        {reading === inUse && inUse.notes.length > 0 && <Note>{inUse.notes.join(' ')}</Note>}
      </div>
      {isReadHere && !table.dataset && <FileSettings reading={reading} onChange={change} />}
    </section>
  );
}
