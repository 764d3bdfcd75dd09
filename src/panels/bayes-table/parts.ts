import './panel.css';
import './sheet.css';

export { Answer } from './Answer';
export { Controls } from './Controls';
export { intake } from './edits';
export { Details, MainFigure, PresentedSide, SideFigures } from './Figures';
export { spec } from './inputs';
export { model } from './model';
export { presets } from './presets';
export { readouts } from './readouts';

export const rest = (): Promise<typeof import('./rest')> => import('./rest');
export const headline = (): string => 'highest-posterior';
