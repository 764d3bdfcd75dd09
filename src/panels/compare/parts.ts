export { Answer, heading } from './Answer';
export { Controls } from './Controls';
export { MainFigure, PresentedSide, SideFigures } from './figures';
export { spec } from './inputs';
export { intake } from './kinds';
export { model } from './model';
export { presets } from './presets';
export { readouts } from './readouts';

export const rest = (): Promise<typeof import('./rest')> => import('./rest');
export const headline = (): string => 'first-greater';
