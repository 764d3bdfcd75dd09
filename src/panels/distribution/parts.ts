import type { LongWork } from '../panel';
import type { Values } from './inputs';
import { rankingRequest } from './model';
import './panel.css';
import Worker from './worker?worker&inline';

export { lookUpDataset } from '../../tables/datasets';
export { Answer, heading, headline } from './Answer';
export { Controls } from './Controls';
export { Details } from './Details';
export { intake } from './edits';
export { spec } from './inputs';
export { MainFigure } from './MainFigure';
export { model } from './model';
export { presets } from './presets';
export { questions } from './questions';
export { readouts } from './readouts';
export { SideFigures } from './SideFigures';
export { steps } from './steps';

export const code = (): Promise<typeof import('./code')> => import('./code');
export const job: LongWork<Values> = { spawn: () => new Worker(), request: rankingRequest };
