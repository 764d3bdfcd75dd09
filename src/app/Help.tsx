import type { ReactNode } from 'react';
import { allowLetterKeys } from '../store/actions';
import { useLab } from '../store/store';
import { Dialog } from '../ui/Dialog';
import { Fold } from '../ui/Fold';
import { TERMS } from '../ui/glossary/terms';
import { Readouts, Row } from '../ui/Readout';

const KEYS = [
  ['P', 'Present'],
  ['Escape', 'Stop presenting'],
  ['Page Down', 'Reveal the answer, or go to the next step or scene'],
  ['Page Up', 'Go back a step or scene'],
  ['R', 'Restore the scene of a lesson'],
  ['W', 'Bring up the next step of the working; with Shift, the one before'],
  ['Q', 'Show a QR code of this screen'],
  ['G', 'Pin this screen to compare with, or unpin it'],
  ['Arrow keys', 'Move the slider or handle that has the focus'],
  ['Ctrl or ⌘ + Z', 'Undo; with Shift, redo'],
  ['?', 'Show this help'],
];

export function Help({ onClose }: { onClose: () => void }): ReactNode {
  const letterKeys = useLab((state) => state.letterKeys);
  return (
    <Dialog title="Help" className="help" onClose={onClose}>
      <section>
        <h3>Exploring</h3>
        <p>
          Drag a slider, or type in its box: a number, or arithmetic such as 1/6 or sqrt(2). Escape takes your
          typing back, and Undo any change. Pin keeps one state on screen to compare with. A word with a
          dotted line under it gives its meaning.
        </p>
      </section>
      <section>
        <h3>Sharing</h3>
        <p>
          The address always holds what is on screen, so a link reopens it. Share also gives a QR code, a
          frame for a course page and a file, and can hide the answer behind a question. Code gives the same
          numbers in Python or R.
        </p>
      </section>
      <section>
        <h3>Your data</h3>
        <p>
          Drop a CSV, a text file or a workbook on the page, or paste from a spreadsheet. “Your data…” shows
          how it was read, and lets you correct that. Nothing is uploaded, but a link that you share carries
          the numbers in use if they fit.
        </p>
      </section>
      <h3>Keys</h3>
      <Readouts>
        {KEYS.map(([key, action]) => (
          <Row key={key} label={<kbd>{key}</kbd>}>
            {action}
          </Row>
        ))}
      </Readouts>
      <label>
        <input
          type="checkbox"
          checked={letterKeys}
          onChange={(event) => allowLetterKeys(event.target.checked)}
        />{' '}
        Use single-letter keys (they can get in the way of speech input)
      </label>
      <Fold title="Glossary" isLazy>
        <Readouts>
          {TERMS.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ name, meaning }) => (
            <Row key={name} label={name}>
              {meaning}
            </Row>
          ))}
        </Readouts>
      </Fold>
    </Dialog>
  );
}
