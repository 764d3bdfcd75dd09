import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { fromTwoWayTable } from './edits';
import { Details, MainFigure, PresentedSide, SideFigures } from './Figures';
import { spec, type Inputs } from './inputs';
import { model, type Model } from './model';
import './panel.css';
import { presets } from './presets';
import { questions } from './questions';
import { readouts } from './readouts';
import './sheet.css';
import { steps } from './steps';

export const parts: Parts<Inputs, Model> = {
  spec,
  presets,
  questions,
  model,
  readouts,
  steps,
  intake: () => ({ kind: 'two-way', take: fromTwoWayTable }),
  code: () => import('./code'),
  heading,
  headline,
  Answer,
  Controls,
  MainFigure,
  SideFigures,
  PresentedSide,
  Details,
};
