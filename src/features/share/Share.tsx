import { useMemo, useState, type ReactNode } from 'react';
import { QuestionSelect, type Asking } from '../practice/QuestionSelect';
import type { Lesson } from '../../scenario/lesson';
import { currentScenario, useLab } from '../../store/store';
import { Switch } from '../../ui/controls/Choices';
import { Button, Buttons } from '../../ui/controls/Group';
import { Dialog } from '../../ui/Dialog';
import { Alert } from '../../ui/Text';
import { Links } from './Links';
import { sharedLesson, sharedScreen } from './shared';
import './share.css';

const LESSON_SCOPES = { label: 'What to share', options: { lesson: 'The lesson', scene: 'From this scene' } };
const SCOPES = { ...LESSON_SCOPES, options: { ...LESSON_SCOPES.options, screen: 'This screen alone' } };

const LEFT_OUT = {
  data: 'The data is too large for a link, so elsewhere the link says that it is missing. Send the file: it reopens everything.',
  everything: 'This lesson is too long for a link, whose limit is 60,000 characters. Send the file instead.',
};

/** Shares `lesson` if given, and otherwise what is on screen or playing. */
export function Share({ lesson: given, onClose }: { lesson?: Lesson; onClose: () => void }): ReactNode {
  const scenario = useLab(currentScenario);
  const playing = useLab((state) => (given ? null : state.playing));
  const [scope, setScope] = useState('lesson');
  const [asking, setAsking] = useState<Asking>({ ask: scenario.ask, prompt: scenario.prompt });
  const [present, setPresent] = useState(false);
  const [fault, setFault] = useState<string>();
  const lesson = scope === 'screen' ? undefined : (given ?? playing?.lesson);
  const index = scope === 'scene' ? (playing?.index ?? 0) : 0;
  const shared = useMemo(
    () => (lesson ? sharedLesson(lesson, index) : sharedScreen({ ...scenario, ...asking })),
    [lesson, index, scenario, asking],
  );

  return (
    <Dialog title={lesson ? 'Share the lesson' : 'Share this screen'} className="share" onClose={onClose}>
      {playing && (
        <Switch<string>
          input={playing.showsText ? LESSON_SCOPES : SCOPES}
          value={scope}
          onChange={setScope}
        />
      )}
      <div className="share-options">
        {!lesson && <QuestionSelect scenario={{ ...scenario, ...asking }} onChange={setAsking} />}
        <label>
          <input type="checkbox" checked={present} onChange={(event) => setPresent(event.target.checked)} />{' '}
          Open in presenting mode
        </label>
      </div>
      {shared.leavesOut !== 'nothing' && <p className="caution">{LEFT_OUT[shared.leavesOut]}</p>}
      {shared.leavesOut !== 'everything' && <Links shared={shared} present={present} />}
      <Buttons>
        <Button onClick={() => void shared.save().then(setFault)}>Save as a file</Button>
        <span className="note">It holds everything, data included. Open it from Lessons.</span>
      </Buttons>
      <Alert>{fault}</Alert>
    </Dialog>
  );
}
