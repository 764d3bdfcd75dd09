import { simulate } from '../../math/simulation/simulation';
import { serveJob } from '../../ui/job/serveJob';

serveJob(simulate);
