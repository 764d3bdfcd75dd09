import { lookUpDataset } from '../../tables/datasets';
import { numbersFor } from '../intake';
import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { Details } from './Details';
import { withOwnData } from './edits';
import { spec, type Inputs } from './inputs';
import { MainFigure } from './MainFigure';
import { model, type Model } from './model';
import { presets } from './presets';
import { questions } from './questions';
import { readouts } from './readouts';
import { PresentedSide, SideFigures } from './SideFigures';
import { steps } from './steps';

export const parts: Parts<Inputs, Model> = {
  spec,
  lookUpDataset,
  presets,
  questions,
  model,
  readouts,
  steps,
  intake: (values) => numbersFor(spec.inputs.data, (data) => withOwnData(values, data)),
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
