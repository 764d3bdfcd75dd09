import type { ReactNode } from 'react';
import type { Job } from './useJob';

/** How far long work has got, with one button that stops it and takes it up again. */
export function JobProgress({ job }: { job: Job<unknown> }): ReactNode {
  const { isDone, isStopped, fraction, stop, resume } = job;
  if (isDone && !isStopped) return null;
  return (
    <div className="job-progress" aria-busy={!isDone || undefined}>
      <button type="button" onClick={isStopped ? resume : stop}>
        {isStopped ? 'Go on' : 'Stop'}
      </button>
      {isStopped ? (
        <span role="status">Stopped early: the results are unfinished.</span>
      ) : (
        <progress aria-label="Computing" value={fraction} />
      )}
    </div>
  );
}
