import './panel.css';

export { lookUpDataset } from '../../tables/datasets';
export { Answer, heading, headline } from './Answer';
export { Controls } from './Controls';
export { intake } from './edits';
export { spec } from './inputs';
export { MainFigure } from './MainFigure';
export { model } from './model';
export { presets } from './presets';
export { readouts } from './readouts';
export { PresentedSide, SideFigures } from './SideFigures';

export const rest = (): Promise<typeof import('./rest')> => import('./rest');
