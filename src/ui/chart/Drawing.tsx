import { createContext, use, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';

export interface Surface {
  width: number;
  height: number;
  /** The size of chart text in pixels. It grows when presenting, so measure gaps and marks in it. */
  em: number;
  /** Holds the axes and canvases, under the SVG. */
  underlay: HTMLElement;
  svg: SVGSVGElement;
}

const SurfaceContext = createContext<Surface | null>(null);

export function useSurface(): Surface {
  return use(SurfaceContext)!;
}

/** An SVG that fills its place, in pixel coordinates. Its children are drawn once it has a size, and read it with `useSurface`. */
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
  const svg = useRef<SVGSVGElement>(null);
  const [surface, setSurface] = useState<Surface | null>(null);

  useLayoutEffect(() => {
    const parts = { underlay: underlay.current!, svg: svg.current! };
    const observer = new ResizeObserver((entries) => {
      const { width, height } = entries.at(-1)!.contentRect;
      const em = parseFloat(getComputedStyle(parts.underlay).fontSize);
      const size = { width: Math.floor(width), height: Math.floor(height), em };
      // Drawn before this frame is painted, so the figure is never blank or the wrong size.
      flushSync(() => setSurface(width > 0 && height > 0 ? { ...parts, ...size } : null));
    });
    observer.observe(parts.underlay);
    return () => observer.disconnect();
  }, []);

  const style = useMemo(() => ({ flexGrow: grow }), [grow]);
  return (
    <div className={isStale ? 'drawing stale' : 'drawing'} style={style}>
      <div ref={underlay} className="underlay" aria-hidden="true" />
      <svg ref={svg} className="marks">
        {surface && <SurfaceContext value={surface}>{children}</SurfaceContext>}
      </svg>
    </div>
  );
}
