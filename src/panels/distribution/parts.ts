import { tallyOf } from '../../math/distributions/fit/tally';
import { columnOf } from '../../scenario/data';
import { lookUpDataset } from '../../tables/datasets';
import { numbersFor } from '../intake';
import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { Details } from './Details';
import { withData } from './edits';
import type { Ranked } from './fitting';
import { spec, type Inputs, type Values } from './inputs';
import { MainFigure } from './MainFigure';
import { model, rankingRequest, type Model } from './model';
import './panel.css';
import { presets } from './presets';
import { questions } from './questions';
import Worker from './worker?worker&inline';
import { readouts } from './readouts';
import { SideFigures } from './SideFigures';
import { steps } from './steps';

export const parts: Parts<Inputs, Model, Ranked[]> = {
  spec,
  lookUpDataset,
  presets,
  questions,
  job: { spawn: () => new Worker(), request: rankingRequest },
  model,
  readouts,
  steps,
  intake: (values) => ({
    ...numbersFor<Values>(spec.inputs.data, (data) => withData(values, data)),
    *passes(data) {
      yield tallyOf(columnOf(data));
    },
  }),
  code: () => import('./code'),
  heading,
  headline,
  Answer,
  Controls,
  MainFigure,
  SideFigures,
  Details,
};
