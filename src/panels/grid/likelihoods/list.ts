import type { Values } from '../inputs';
import { cauchy } from './cauchy';
import { coin } from './coin';
import { counts } from './counts';
import { gaussian } from './gaussian';
import type { Likelihood } from './likelihood';

export const LIKELIHOODS: Record<Values['likelihood'], Likelihood> = { coin, counts, gaussian, cauchy };
