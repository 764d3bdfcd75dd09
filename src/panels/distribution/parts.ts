import type { LongWork } from '../panel';
import type { Values } from './inputs';
import { rankingRequest } from './model';
import './panel.css';
import Worker from './worker?worker&inline';

export { lookUpDataset } from '../../tables/datasets';
export { Answer, heading, headline } from './Answer';
export { Controls } from './Controls';
export { intake } from './edits';
export { spec } from './inputs';
export { MainFigure } from './MainFigure';
export { model } from './model';
export { presets } from './presets';
export { readouts } from './readouts';
export { SideFigures } from './SideFigures';

export const rest = (): Promise<typeof import('./rest')> => import('./rest');
export const job: LongWork<Values> = { spawn: () => new Worker(), request: rankingRequest };
