import type { Simulation } from '../../math/simulation/simulation';
import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { Details } from './Details';
import { spec, type Inputs } from './inputs';
import { MainFigure } from './MainFigure';
import { model, type Model } from './model';
import { presets } from './presets';
import { questions } from './questions';
import { readouts } from './readouts';
import { planOf } from './setup';
import { SideFigures } from './SideFigures';
import { steps } from './steps';
import Worker from './worker?worker&inline';
import './panel.css';

export const parts: Parts<Inputs, Model, Simulation> = {
  spec,
  presets,
  questions,
  job: { spawn: () => new Worker(), request: planOf },
  model,
  readouts,
  steps,
  code: () => import('./code'),
  heading,
  headline,
  Answer,
  Controls,
  MainFigure,
  SideFigures,
  Details,
};
