import type { Family } from '../family';
import type { FamilyName } from '../inputs';
import { bernoulli } from './bernoulli';
import { categorical } from './categorical';
import { exponential } from './exponential';
import { gaussian } from './gaussian';
import { poisson } from './poisson';

export const FAMILIES: Readonly<Record<FamilyName, Family>> = {
  bernoulli,
  categorical,
  gaussian,
  poisson,
  exponential,
};
