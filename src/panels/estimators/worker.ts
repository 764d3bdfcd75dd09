import { simulate } from '../../math/simulation';
import { serveJob } from '../../ui/job/serveJob';

serveJob(simulate);
