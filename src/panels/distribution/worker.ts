import { serveJob } from '../../ui/job/serveJob';
import { rankFamilies } from './fitting';

serveJob(rankFamilies);
