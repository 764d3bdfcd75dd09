import { exponential } from './exponential';
import { gaussian } from './gaussian';
import { twoPeaks } from './twoPeaks';
import { uniform } from './uniform';

export const POPULATIONS = { gaussian, uniform, exponential, 'two-peaks': twoPeaks };
