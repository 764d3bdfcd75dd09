import {
  createElement,
  useEffect,
  useState,
  useSyncExternalStore,
  type FunctionComponent,
  type ReactNode,
} from 'react';

export interface OnDemand<T> {
  /** Starts the download, unless it is under way or done. It resolves to whether that succeeds. */
  load(): Promise<boolean>;
  /** The module, if it has arrived. */
  current(): T | undefined;
  /**
   * A hook: the module, or undefined until it arrives.
   * It starts no download, so it is for what the page can do without.
   */
  useCurrent: () => T | undefined;
  /** The same, and it starts the download. A failed download is thrown to the nearest `Guard`. */
  useLoaded: () => T | undefined;
}

export class DownloadFailure extends Error {}

const loaders: (() => Promise<boolean>)[] = [];

/**
 * Fetches all the rest, so that neither a lost network nor a redeploy can take a part away from an open tab.
 */
export async function loadEverything(): Promise<void> {
  let hasAll = true;
  // A module that arrives may add more to the list, and the loop takes those in too.
  for (const load of loaders) hasAll = (await load()) && hasAll;
  if (!hasAll) addEventListener('online', () => void loadEverything(), { once: true });
}

/** Code that loads after the first screen. Unlike `React.lazy`, it never holds back what is ready to show. */
export function onDemand<T>(importer: () => Promise<T>): OnDemand<T> {
  let module: T | undefined;
  let loading: Promise<boolean> | undefined;
  const listeners = new Set<() => void>();

  const load = (): Promise<boolean> =>
    (loading ??= importer().then(
      (arrived) => {
        module = arrived;
        for (const listener of listeners) listener();
        return true;
      },
      () => {
        // The next to ask tries again, which `build/retriableImports.ts` makes possible.
        loading = undefined;
        return false;
      },
    ));
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };

  const useCurrent = (): T | undefined => useSyncExternalStore(subscribe, () => module);

  loaders.push(load);
  return {
    load,
    current: () => module,
    useCurrent,
    useLoaded: function useLoaded() {
      const current = useCurrent();
      const [hasFailed, setFailed] = useState(false);
      useEffect(() => void load().then((hasArrived) => hasArrived || setFailed(true)), []);
      if (hasFailed) throw new DownloadFailure('part of the site did not download');
      return current;
    },
  };
}

/** One component of the module that `useModule` gives. Until that has arrived, `standIn` holds its place. */
export function componentOf<Module, Name extends keyof Module>(
  useModule: () => Module | undefined,
  name: Name,
  standIn: ReactNode = null,
): Module[Name] {
  return function OnDemandComponent(props: object) {
    const module = useModule();
    return module ? createElement(module[name] as FunctionComponent, props) : standIn;
  } as Module[Name];
}
