import { useEffect, useState } from 'react';
import { pause } from './pause';

/**
 * The result of work that yields now and then, where the page gets a turn. `work` must be memoized.
 * While it is busy, the result is that of the work before, if there was any.
 */
export function useInSteps<Result>(work: () => Generator<void, Result>): {
  result?: Result;
  isBusy: boolean;
} {
  const [done, setDone] = useState<{ work: unknown; result: Result }>();
  useEffect(() => {
    let isWanted = true;
    const run = async (): Promise<void> => {
      for (const steps = work(); isWanted; await pause()) {
        const step = steps.next();
        if (step.done) return setDone({ work, result: step.value });
      }
    };
    // Thrown in an update, a failure reaches the nearest `Guard`.
    run().catch((error: unknown) =>
      setDone(() => {
        throw error;
      }),
    );
    return () => void (isWanted = false);
  }, [work]);
  return { result: done?.result, isBusy: done?.work !== work };
}
