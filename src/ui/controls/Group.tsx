import { useState, type ReactNode } from 'react';
import { MAX_SEED } from '../../scenario/inputs';
import { Alert } from '../Text';

/** Controls under a small heading. A `minor` group is left out when presenting, as is any `Fold`. */
export function Group({
  title,
  minor,
  children,
}: {
  title: string;
  minor?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className={minor ? 'group minor' : 'group'}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

export function Buttons({ children }: { children: ReactNode }): ReactNode {
  return <div className="buttons">{children}</div>;
}

interface ButtonProps {
  onClick: () => void;
  disabled?: boolean;
  /** Disables it, and is shown when it is pressed even so. */
  whyNot?: string | false;
  /** Makes it a toggle. */
  pressed?: boolean;
  children: ReactNode;
}

export function Button({ onClick, whyNot, disabled = !!whyNot, pressed, children }: ButtonProps): ReactNode {
  const [wasTried, setTried] = useState(false);
  if (wasTried && !whyNot) setTried(false);
  // A button that is truly disabled drops the keyboard's focus, as Undo would on its last step.
  return (
    <>
      <button
        type="button"
        aria-disabled={disabled || undefined}
        aria-pressed={pressed}
        onClick={({ currentTarget }) => {
          if (!disabled) return onClick();
          // Safari gives a clicked button no focus, and the reason goes when the focus does.
          currentTarget.focus();
          return setTried(true);
        }}
        onBlur={() => setTried(false)}
      >
        {children}
      </button>
      {wasTried && (
        <div className="why-not">
          <Alert>{whyNot}</Alert>
        </div>
      )}
    </>
  );
}

export function nextSeed(seed: number): number {
  return seed === MAX_SEED ? 0 : seed + 1;
}

/** A seed's only control. */
export function NewSample(props: {
  value: number;
  onChange: (seed: number) => void;
  children?: ReactNode;
}): ReactNode {
  return (
    <Button onClick={() => props.onChange(nextSeed(props.value))}>{props.children ?? 'New sample'}</Button>
  );
}
