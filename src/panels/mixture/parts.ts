import type { Data } from '../../scenario/data';
import { numbersFor, type Intake } from '../intake';
import type { LongWork } from '../panel';
import { spec, withData, type Values } from './inputs';
import { request } from './model';
import { spawn } from './spawn';
import './panel.css';

export { lookUpDataset } from '../../tables/datasets';
export { Answer, heading, headline } from './Answer';
export { Controls } from './Controls';
export { spec } from './inputs';
export { MainFigure } from './MainFigure';
export { model } from './model';
export { presets } from './presets';
export { readouts } from './readouts';
export { PresentedSide, SideFigures } from './SideFigures';

export const rest = (): Promise<typeof import('./rest')> => import('./rest');
export const job: LongWork<Values> = { spawn, request };
export const ignoresData = ({ mode }: Values): boolean => mode === 'build';

export function intake(values: Values): Intake<Values> {
  const take = (data: Data): Partial<Values> => ({ ...withData(values, data), mode: 'fit', tool: 'look' });
  return { ...numbersFor(spec.inputs.data, take), takesClasses: true };
}
