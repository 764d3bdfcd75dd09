import './panel.css';

export { lookUpDataset } from '../../tables/datasets';
export { Answer } from './Answer';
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
export const headline = (): string => 'posterior-mean';
