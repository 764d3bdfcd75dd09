import { lookUpDataset } from '../../tables/datasets';
import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { Details } from './Details';
import { withData } from './edits';
import { spec, type Inputs } from './inputs';
import { LIKELIHOODS } from './likelihoods/list';
import { MainFigure, SideFigures } from './MainFigure';
import { model, type Model } from './model';
import { presets } from './presets';
import { questions } from './questions';
import { readouts } from './readouts';
import { steps } from './steps';
import Worker from './worker?worker&inline';

export const parts: Parts<Inputs, Model, number[]> = {
  spec,
  lookUpDataset,
  presets,
  questions,
  job: {
    spawn: () => new Worker(),
    request: (values) => LIKELIHOODS[values.likelihood].request?.(values) ?? null,
  },
  model,
  readouts,
  steps,
  intake: (values) => LIKELIHOODS[values.likelihood].intake((data) => withData(values, data)),
  ignoresData: ({ likelihood }) => !LIKELIHOODS[likelihood].hasPoints,
  code: () => import('./code'),
  heading,
  headline,
  Answer,
  Controls,
  MainFigure,
  SideFigures,
  Details,
};
