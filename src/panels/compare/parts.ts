import type { Intake } from '../intake';
import type { Parts } from '../panel';
import { Answer, heading, headline } from './Answer';
import { Controls } from './Controls';
import { Details } from './Details';
import { MainFigure, PresentedSide, SideFigures } from './figures';
import { spec, type Inputs, type Values } from './inputs';
import { KINDS } from './kinds';
import { model, type Model } from './model';
import { presets } from './presets';
import { questions } from './questions';
import { readouts } from './readouts';
import { steps } from './steps';

function intake({ observed }: Values): Intake<Values> {
  const kind = KINDS[observed];
  return {
    kind: 'groups',
    outcome: observed,
    take: (groups) => ({
      names: groups.map(({ label }) => label),
      'outcome-name': '',
      [kind.dataKeys[0]]: groups.map((group) => kind.fromTable(group)[0]),
      [kind.dataKeys[1]]: groups.map((group) => kind.fromTable(group)[1]),
    }),
  };
}

export const parts: Parts<Inputs, Model> = {
  spec,
  presets,
  questions,
  model,
  readouts,
  steps,
  intake,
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
