import type { LongWork } from '../panel';
import type { Values } from './inputs';
import { LIKELIHOODS } from './likelihoods/list';
import Worker from './worker?worker&inline';

export { lookUpDataset } from '../../tables/datasets';
export { Answer, heading } from './Answer';
export { Controls } from './Controls';
export { intake } from './edits';
export { spec } from './inputs';
export { MainFigure, SideFigures } from './MainFigure';
export { model } from './model';
export { presets } from './presets';
export { readouts } from './readouts';

export const rest = (): Promise<typeof import('./rest')> => import('./rest');
export const headline = (): string => 'mean';
export const job: LongWork<Values> = {
  spawn: () => new Worker(),
  request: (values) => LIKELIHOODS[values.likelihood].request?.(values) ?? null,
};
export const ignoresData = ({ likelihood }: Values): boolean => !LIKELIHOODS[likelihood].hasPoints;
