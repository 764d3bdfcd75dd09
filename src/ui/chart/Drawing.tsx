import { createContext, use, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';

export interface Surface {
  width: number;
  height: number;
  /** The size of chart text in pixels. It grows when presenting, so measure gaps and marks in it. */
  em: number;
  /** Holds the axes and canvases, under the SVG. */
  underlay: HTMLElement;
  /** Holds a finished series, between the two. Unlike the underlay, it takes the pointer and the focus. */
  interlay: HTMLElement;
  svg: SVGSVGElement;
}

const SurfaceContext = createContext<Surface | null>(null);

export function useSurface(): Surface {
  return use(SurfaceContext)!;
}

/**
 * An SVG that fills its place, in pixel coordinates.
 * Its children are drawn once it has a size, and read it with `useSurface`.
 */
export function Drawing({
  grow = 1,
  isStale,
  children,
}: {
  grow?: number;
  isStale?: boolean;
  children: ReactNode;
}): ReactNode {
  const underlay = useRef<HTMLDivElement>(null);
  const interlay = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const [surface, setSurface] = useState<Surface | null>(null);

  useLayoutEffect(() => {
    const parts = { underlay: underlay.current!, interlay: interlay.current!, svg: svg.current! };
    const place = parts.underlay.parentElement!;
    const measure = (): void => {
      const { width, height, fontSize } = getComputedStyle(place);
      const size = { width: parseInt(width), height: parseInt(height), em: parseFloat(fontSize) };
      // Drawn before this frame is painted, so the figure is never blank or the wrong size.
      flushSync(() => setSurface(size.width > 0 && size.height > 0 ? { ...parts, ...size } : null));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(place);
    // No observer runs while a page is laid out for paper.
    const paper = matchMedia('print');
    paper.addEventListener('change', measure);
    return () => {
      observer.disconnect();
      paper.removeEventListener('change', measure);
    };
  }, []);

  const style = useMemo(
    () => ({
      flexGrow: grow,
      '--drawn-width': surface && `${surface.width}px`,
      '--drawn-height': surface && `${surface.height}px`,
      '--drawn-em': surface && `${surface.em}px`,
    }),
    [grow, surface],
  );
  return (
    <div className={isStale ? 'drawing stale' : 'drawing'} style={style}>
      <div ref={underlay} className="underlay" aria-hidden="true" />
      <div ref={interlay} className="interlay" />
      <svg ref={svg} className="marks">
        {surface && <SurfaceContext value={surface}>{children}</SurfaceContext>}
      </svg>
    </div>
  );
}
