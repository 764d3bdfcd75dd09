import type { ReactNode } from 'react';
import type { Mark } from './drawings';

/** A small drawing. The words beside it say what it shows. */
export function Marks({
  size,
  marks,
}: {
  size: readonly [number, number];
  marks: readonly Mark[];
}): ReactNode {
  return (
    <svg className="vignette" viewBox={`0 0 ${size.join(' ')}`} aria-hidden="true">
      {marks.map(([paint, tone, path], index) => (
        <path key={index} data-paint={paint} data-tone={tone} d={path} />
      ))}
    </svg>
  );
}
