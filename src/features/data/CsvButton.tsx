import { useState, type ReactNode } from 'react';
import { DATA_FILE } from '../../panels/program';
import { Button } from '../../ui/controls/Group';
import { download } from '../../ui/download';
import { csvFile, type CsvSource } from './csvFile';

export function CsvButton({ source, children }: { source: CsvSource; children: ReactNode }): ReactNode {
  const [isSaving, setSaving] = useState(false);
  const save = (): void => {
    setSaving(true);
    const done = (): void => setSaving(false);
    csvFile(source)
      .then((file) => download(file, DATA_FILE))
      .then(done, done);
  };
  return (
    <Button disabled={isSaving} onClick={save}>
      {isSaving ? 'Preparing…' : children}
    </Button>
  );
}
