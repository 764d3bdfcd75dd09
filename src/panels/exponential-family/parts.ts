import { intake } from './edits';
import type { Values } from './inputs';
import './panel.css';

export { lookUpDataset } from '../../tables/datasets';
export { Controls } from './Controls';
export { intake } from './edits';
export { spec } from './inputs';
export { model } from './model';
export { presets } from './presets';
export { questions } from './questions';
export { readouts } from './readouts';
export { steps } from './steps';
export { Answer, heading, headline, MainFigure, PresentedSide, SideFigures } from './views';

export const code = (): Promise<typeof import('./code')> => import('./code');
export const ignoresData = (values: Values): boolean => intake(values).kind !== 'numbers';
