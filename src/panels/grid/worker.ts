import { cauchyLogLikelihood } from '../../math/bayes/cauchyLikelihood';
import { gridPoints } from '../../math/bayes/grid';
import { serveJob } from '../../ui/job/serveJob';

/** The prior is no part of it, so drawing one starts no new work. */
export interface CauchyRequest {
  x: Float64Array;
  scale: number;
  from: number;
  to: number;
  size: number;
}

serveJob(function* ({ x, scale, from, to, size }: CauchyRequest) {
  const logs: number[] = [];
  for (const location of gridPoints([from, to], size)) {
    logs.push(cauchyLogLikelihood(x, location, scale));
    yield { fraction: logs.length / size };
  }
  return logs;
});
