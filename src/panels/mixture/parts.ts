import { lookUpDataset } from '../../tables/datasets';
import { numbersFor } from '../intake';
import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { Details } from './Details';
import type { Fitted } from './fitting';
import { spec, withData, type Inputs, type Values } from './inputs';
import { MainFigure } from './MainFigure';
import { model, request, type Model } from './model';
import { presets } from './presets';
import { questions } from './questions';
import { readouts } from './readouts';
import { PresentedSide, SideFigures } from './SideFigures';
import { spawn } from './spawn';
import { steps } from './steps';
import './panel.css';

export const parts: Parts<Inputs, Model, Fitted> = {
  spec,
  lookUpDataset,
  presets,
  questions,
  job: { spawn, request },
  model,
  readouts,
  steps,
  code: () => import('./code'),
  intake: (values) => ({
    ...numbersFor(spec.inputs.data, (data): Partial<Values> => ({
      ...withData(values, data),
      mode: 'fit',
      tool: 'look',
    })),
    takesClasses: true,
  }),
  ignoresData: ({ mode }) => mode === 'build',
  heading,
  headline,
  Answer,
  Controls,
  MainFigure,
  SideFigures,
  PresentedSide,
  Details,
};
