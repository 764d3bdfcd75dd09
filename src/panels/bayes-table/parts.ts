import './panel.css';
import './sheet.css';

export { Answer } from './Answer';
export { Controls } from './Controls';
export { intake } from './edits';
export { Details, MainFigure, PresentedSide, SideFigures } from './Figures';
export { spec } from './inputs';
export { model } from './model';
export { presets } from './presets';
export { questions } from './questions';
export { readouts } from './readouts';
export { steps } from './steps';

export const code = (): Promise<typeof import('./code')> => import('./code');
export const headline = (): string => 'highest-posterior';
