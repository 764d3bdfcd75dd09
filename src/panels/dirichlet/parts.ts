import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { Details } from './Details';
import { withTally } from './edits';
import { spec, type Inputs } from './inputs';
import { MainFigure } from './MainFigure';
import { model, type Model } from './model';
import { presets } from './presets';
import { questions } from './questions';
import { readouts } from './readouts';
import { SideFigures } from './SideFigures';
import { steps } from './steps';
import './panel.css';

export const parts: Parts<Inputs, Model> = {
  spec,
  presets,
  questions,
  model,
  readouts,
  steps,
  code: () => import('./code'),
  intake: (values) => ({ kind: 'categories', take: (tally) => withTally(values, tally) }),
  heading,
  headline,
  Answer,
  Controls,
  MainFigure,
  SideFigures,
  Details,
};
