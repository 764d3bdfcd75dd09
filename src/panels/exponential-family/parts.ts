import { numbersFor } from '../intake';
import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { Details } from './Details';
import { spec, type Inputs } from './inputs';
import { MainFigure } from './MainFigure';
import { model, type Model } from './model';
import './panel.css';
import { presets } from './presets';
import { questions } from './questions';
import { SideFigures } from './SideFigures';
import { Working } from './Working';

export const parts: Parts<Inputs, Model> = {
  presets,
  questions,
  model,
  intake: ({ family }) =>
    family === 'gaussian'
      ? numbersFor(spec.inputs.data, (data) => ({ data }))
      : { kind: family === 'bernoulli' ? 'flips' : 'categories', take: (taken: object) => taken },
  heading,
  headline,
  Answer,
  Controls,
  MainFigure,
  SideFigures,
  Details,
  Working,
};
