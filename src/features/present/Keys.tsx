import type { ReactNode } from 'react';
import { allowLetterKeys } from '../../store/actions';
import { useLab } from '../../store/store';
import { Dialog } from '../../ui/Dialog';
import { Readouts, Row } from '../../ui/Readout';

const KEYS = [
  ['P', 'Present'],
  ['Escape', 'Stop presenting'],
  ['Page Down', 'Reveal the answer, or go to the next step or scene'],
  ['Page Up', 'Go back a step or scene'],
  ['R', 'Restore the scene of a lesson'],
  ['W', 'When presenting, the next step of the working; with Shift, the one before'],
  ['Q', 'Show a QR code of this screen'],
  ['G', 'Pin this screen to compare with, or unpin it'],
  ['Arrow keys', 'Move the slider or handle that has the focus'],
  ['Ctrl or ⌘ + Z', 'Undo; with Shift, redo'],
  ['?', 'Show this list'],
];

export function Keys({ onClose }: { onClose: () => void }): ReactNode {
  const letterKeys = useLab((state) => state.letterKeys);
  return (
    <Dialog title="Keys" className="keys" onClose={onClose}>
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
    </Dialog>
  );
}
