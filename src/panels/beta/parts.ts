import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { Details } from './Details';
import { withFlips } from './edits';
import type { Inputs } from './inputs';
import { MainFigure } from './MainFigure';
import { model, type Model } from './model';
import { presets } from './presets';
import { questions } from './questions';
import { SideFigures } from './SideFigures';
import { Working } from './Working';

export const parts: Parts<Inputs, Model> = {
  presets,
  questions,
  model,
  intake: () => ({ kind: 'flips', take: withFlips }),
  heading,
  headline,
  Answer,
  Controls,
  MainFigure,
  SideFigures,
  Details,
  Working,
};
