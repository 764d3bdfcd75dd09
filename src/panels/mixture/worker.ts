import { serveJob } from '../../ui/job/serveJob';
import { fit, type FitRequest, type Fitted } from './fitting';
import { sweep, type BicPoint, type SweepRequest } from './sweep';

serveJob<FitRequest | SweepRequest, Fitted | BicPoint[]>((request) =>
  'upTo' in request ? sweep(request) : fit(request),
);
