export { Answer, heading } from './Answer';
export { Controls } from './Controls';
export { Details } from './Details';
export { MainFigure, PresentedSide, SideFigures } from './figures';
export { spec } from './inputs';
export { intake } from './kinds';
export { model } from './model';
export { presets } from './presets';
export { questions } from './questions';
export { readouts } from './readouts';
export { steps } from './steps';

export const code = (): Promise<typeof import('./code')> => import('./code');
export const headline = (): string => 'first-greater';
