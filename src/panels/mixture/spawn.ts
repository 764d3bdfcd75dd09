// oxlint-disable-next-line import/default -- Vite makes the default export.
import MixtureWorker from './worker?worker&inline';

/** The fit and the BIC plot each have a worker of their own, so that the plot never holds up the fit. */
export function spawn(): Worker {
  return new MixtureWorker();
}
