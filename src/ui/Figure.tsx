import { useRef, type ReactNode } from 'react';
import { ExportButton } from './ExportButton';
import { Glossed } from './glossary/Glossed';
import { Instruction } from './Instruction';
import type { Tone } from './tone';
import { useHeld } from './useHeld';
import { WhenSeen } from './WhenSeen';

interface BlockProps {
  title: string;
  /** How to read it: a key or a caption. It goes with a saved figure and a handout. */
  hint?: ReactNode;
  /**
   * What to do with it, or what it waits for.
   * It is for the screen alone. Write "click": a touch screen says "tap".
   */
  instruction?: string | false;
  /** Beside the title, such as a view switch. */
  tools?: ReactNode;
  children: ReactNode;
}

function Caption({ title, hint, instruction, tools }: Omit<BlockProps, 'children'>): ReactNode {
  return (
    <>
      <h2>
        <Glossed>{title}</Glossed>
      </h2>
      {tools}
      {(hint || instruction) && (
        <p className="hint">
          {hint} {instruction && <Instruction>{instruction}</Instruction>}
        </p>
      )}
    </>
  );
}

/** For screen readers, which have no use for it until a drag ends. */
function Description({ children }: { children: string }): ReactNode {
  return <p className="spoken">{useHeld(children)}</p>;
}

/**
 * A picture: one or more `Chart`s or `Drawing`s, which share its height.
 * `description` says in a sentence what it shows now.
 */
export function Figure({
  description,
  minHeight,
  children,
  ...caption
}: BlockProps & {
  description: string;
  /** For a picture that grows with its rows. */
  minHeight?: string;
}): ReactNode {
  const figure = useRef<HTMLElement>(null);
  return (
    <figure ref={figure} className="figure" style={minHeight ? { minHeight } : undefined}>
      <figcaption className="caption">
        <Caption {...caption} />
        <ExportButton
          kind="figure"
          subject={() => ({ figure: figure.current!, title: caption.title, description })}
        />
      </figcaption>
      <WhenSeen className="figure-body">
        <Description>{description}</Description>
        {children}
      </WhenSeen>
    </figure>
  );
}

/**
 * A titled table or list of readouts, as tall as its content.
 * With a `description`, it can be saved like a figure.
 */
export function Block({
  description,
  children,
  ...caption
}: BlockProps & { description?: string }): ReactNode {
  const block = useRef<HTMLDivElement>(null);
  return (
    <div ref={block} className="block">
      <div className="caption">
        <Caption {...caption} />
        {description && (
          <ExportButton
            kind="figure"
            subject={() => ({ figure: block.current!, title: caption.title, description })}
          />
        )}
      </div>
      {children}
    </div>
  );
}

/** A table that may outgrow its place, and then scrolls, by keyboard too. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="table-scroll" role="group" aria-label={label} tabIndex={0}>
      <table className="table">{children}</table>
    </div>
  );
}

/** A table's row of column names. Null leaves the cell above the rows' own names empty. */
export function Head({
  names,
  tones,
}: {
  names: readonly ReactNode[];
  tones?: readonly (Tone | undefined)[];
}): ReactNode {
  return (
    <thead>
      <tr>
        {names.map((name, index) =>
          name === null ? (
            <td key={index} />
          ) : (
            <th key={index} scope="col" data-tone={tones?.[index]}>
              {name}
            </th>
          ),
        )}
      </tr>
    </thead>
  );
}
