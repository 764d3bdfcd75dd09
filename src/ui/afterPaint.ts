const SLICE_MS = 10;
const waiting = new Set<() => void>();

function runSlice(): void {
  const deadline = performance.now() + SLICE_MS;
  for (const task of waiting) {
    if (performance.now() > deadline) return void setTimeout(runSlice);
    waiting.delete(task);
    task();
  }
}

/**
 * Runs `task` once the next frame is painted, in turn with others and a few milliseconds at a time.
 * It returns a way to cancel.
 */
export function afterPaint(task: () => void): () => void {
  const frame = requestAnimationFrame(() => {
    if (waiting.size === 0) setTimeout(runSlice);
    waiting.add(task);
  });
  return () => {
    cancelAnimationFrame(frame);
    waiting.delete(task);
  };
}
