import { serveJob } from '../../ui/job/serveJob';
import { fit, sweep, type BicPoint, type FitRequest, type Fitted, type SweepRequest } from './fitting';

serveJob<FitRequest | SweepRequest, Fitted | BicPoint[]>((request) =>
  'upTo' in request ? sweep(request) : fit(request),
);
