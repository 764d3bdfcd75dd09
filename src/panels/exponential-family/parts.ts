import { lookUpDataset } from '../../tables/datasets';
import type { Parts } from '../panel';
import { Controls } from './Controls';
import { FAMILIES } from './families/list';
import { spec, type Inputs } from './inputs';
import { model, type Model } from './model';
import './panel.css';
import { presets } from './presets';
import { questions } from './questions';
import { readouts } from './readouts';
import { steps } from './steps';
import { Answer, heading, headline, MainFigure, PresentedSide, SideFigures } from './views';

export const parts: Parts<Inputs, Model> = {
  spec,
  lookUpDataset,
  presets,
  questions,
  model,
  readouts,
  steps,
  intake: ({ family }) => FAMILIES[family].intake,
  ignoresData: ({ family }) => FAMILIES[family].intake.kind !== 'numbers',
  code: () => import('./code'),
  heading,
  headline,
  Answer,
  Controls,
  MainFigure,
  SideFigures,
  PresentedSide,
};
