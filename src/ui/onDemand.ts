import { useEffect, useSyncExternalStore } from 'react';

export interface OnDemand<T> {
  /** Starts the download, if it has not started. It resolves whether or not that succeeds. */
  load(): Promise<void>;
  /** The module, if it has arrived. */
  current(): T | undefined;
  /** A hook: the module, or undefined until it arrives. A failed download is thrown to the nearest `Guard`. */
  useLoaded(): T | undefined;
}

const loaders: (() => Promise<void>)[] = [];

/** Fetches all the rest, so that neither a lost network nor a redeploy can take a part away from an open tab. */
export async function loadEverything(): Promise<void> {
  // A module that arrives may add more to the list, and the loop takes those in too.
  for (const load of loaders) await load();
}

/** Code that loads after the first screen. Unlike `React.lazy`, it never holds back what is ready to show. */
export function onDemand<T>(importer: () => Promise<T>): OnDemand<T> {
  let outcome: { module: T } | { error: unknown } | undefined;
  let loading: Promise<void> | undefined;
  const listeners = new Set<() => void>();

  const settle = (result: typeof outcome): void => {
    outcome = result;
    for (const listener of listeners) listener();
  };
  const load = (): Promise<void> =>
    (loading ??= importer().then(
      (module) => settle({ module }),
      (error: unknown) => settle({ error }),
    ));
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };

  loaders.push(load);
  return {
    load,
    current: () => (outcome && 'module' in outcome ? outcome.module : undefined),
    useLoaded: function useLoaded() {
      const current = useSyncExternalStore(subscribe, () => outcome);
      useEffect(() => void load(), []);
      if (current && 'error' in current) throw current.error;
      return current?.module;
    },
  };
}
