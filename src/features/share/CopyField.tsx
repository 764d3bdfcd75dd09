import { useEffect, useId, useState, type ReactNode } from 'react';
import { copyText } from './clipboard';
import { Button } from '../../ui/controls/Group';

interface CopyFieldProps {
  label: string;
  /** For the button and the status: "link". */
  noun: string;
  text: string;
  /** Keeps the clipboard up with the text, so that what is pasted is never an earlier choice. */
  copiesAtOnce?: boolean;
}

interface Attempt {
  text: string;
  isCopied: boolean;
}

async function copy(text: string): Promise<Attempt> {
  return { text, isCopied: await copyText(text) };
}

/** Text to take away: by the clipboard where that works, and always by selecting it. */
export function CopyField({ label, noun, text, copiesAtOnce }: CopyFieldProps): ReactNode {
  const id = useId();
  const [attempt, setAttempt] = useState<Attempt>();
  useEffect(() => {
    if (copiesAtOnce) void copy(text).then(setAttempt);
  }, [text, copiesAtOnce]);
  return (
    <div className="copy-field">
      <label htmlFor={id}>{label}</label>
      <span role="status" className="note">
        {attempt?.text === text && (attempt.isCopied ? 'Copied.' : `Select the ${noun} and copy it.`)}
      </span>
      <Button onClick={() => void copy(text).then(setAttempt)}>Copy {noun}</Button>
      <textarea
        id={id}
        readOnly
        rows={3}
        spellCheck={false}
        value={text}
        onFocus={(event) => event.target.select()}
      />
    </div>
  );
}
