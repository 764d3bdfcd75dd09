import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { Details } from './Details';
import { withFlips } from './edits';
import { spec, type Inputs } from './inputs';
import { MainFigure } from './MainFigure';
import { model, type Model } from './model';
import { presets } from './presets';
import { questions } from './questions';
import { readouts } from './readouts';
import { SideFigures } from './SideFigures';
import { steps } from './steps';

export const parts: Parts<Inputs, Model> = {
  spec,
  presets,
  questions,
  model,
  readouts,
  steps,
  intake: () => ({
    kind: 'flips',
    take: ({ heads, tails }) => ({ ...withFlips({ heads, tails }), 'heads-name': '', 'tails-name': '' }),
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
