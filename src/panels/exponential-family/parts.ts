import { intake } from './edits';
import type { Values } from './inputs';
import './panel.css';

export { lookUpDataset } from '../../tables/datasets';
export { Controls } from './Controls';
export { intake } from './edits';
export { spec } from './inputs';
export { model } from './model';
export { presets } from './presets';
export { readouts } from './readouts';
export { Answer, heading, headline, MainFigure, PresentedSide, SideFigures } from './views';

export const rest = (): Promise<typeof import('./rest')> => import('./rest');
export const ignoresData = (values: Values): boolean => intake(values).kind !== 'numbers';
