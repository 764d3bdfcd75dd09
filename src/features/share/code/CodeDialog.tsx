import { useState, type ReactNode } from 'react';
import { panelOf } from '../../../panels/directory';
import { DATA_FILE } from '../../../panels/program';
import { dataOf, type Spec, type Values } from '../../../scenario/spec';
import { Switch } from '../../../ui/controls/Choices';
import { Button, Buttons } from '../../../ui/controls/Group';
import { Dialog } from '../../../ui/Dialog';
import { download } from '../../../ui/download';
import { Note } from '../../../ui/Text';
import { CsvButton } from '../../data/CsvButton';
import { numbersAsCsv } from '../../data/csvFile';
import { copyText } from '../clipboard';
import './code.css';

export interface CodeDialogProps {
  spec: Spec;
  values: Values;
  model: unknown;
  onClose: () => void;
}

const LANGUAGES = { label: 'Language', options: { python: 'Python', r: 'R' } };
const ABOUT = {
  python: { extension: 'py', needs: 'It needs only the libraries that it imports.' },
  r: { extension: 'R', needs: 'It needs only R itself.' },
};
type Language = keyof typeof ABOUT;

/** Comments are set apart. A # inside a quoted name starts none. */
function Listing({ text }: { text: string }): ReactNode {
  return text
    .split(/("(?:\\.|[^"\\\n])*"|#.*)/)
    .map((piece, index) => (piece.startsWith('#') ? <i key={index}>{piece}</i> : piece));
}

export function CodeDialog({ spec, values, model, onClose }: CodeDialogProps): ReactNode {
  const [language, setLanguage] = useState<Language>('python');
  const [status, setStatus] = useState('');
  const program = panelOf(spec.id).code.useLoaded()?.program(values, model);
  if (!program) return null;
  const [text, data] = [program[language], program.data ?? dataOf(values)];
  const readsFile = data !== undefined && text.includes(`("${DATA_FILE}"`);
  const copy = async (): Promise<void> =>
    setStatus((await copyText(text)) ? 'Copied.' : 'Select the code and copy it.');
  const choose = (chosen: Language): void => {
    setLanguage(chosen);
    setStatus('');
  };
  return (
    <Dialog title="This screen as code" className="code" onClose={onClose}>
      <Switch input={LANGUAGES} value={language} onChange={choose} />
      {(['python', 'r'] as const).map((name) => (
        <pre
          key={name}
          data-code={name}
          hidden={name !== language}
          role="group"
          aria-label={`${LANGUAGES.options[name]} program`}
          tabIndex={0}
        >
          <Listing text={program[name]} />
        </pre>
      ))}
      <Note>
        It computes the numbers on this screen from the inputs. {ABOUT[language].needs}
        {readsFile && ` It reads the data from ${DATA_FILE}, so download that to the same folder.`}
        {!!program.mayDiffer?.length &&
          ' It draws random numbers of its own, so results that depend on them may differ.'}
      </Note>
      <Buttons>
        <Button onClick={() => void copy()}>Copy</Button>
        <Button
          onClick={() =>
            download(new Blob([text]), `${spec.id.replaceAll('-', '_')}_lab.${ABOUT[language].extension}`)
          }
        >
          Save the program
        </Button>
        {readsFile && <CsvButton source={numbersAsCsv(data)}>Download {DATA_FILE}</CsvButton>}
        <span role="status">{status}</span>
      </Buttons>
    </Dialog>
  );
}
