import type { ReactNode } from 'react';
import { PriorAndPosterior } from '../belief/PriorAndPosterior';
import type { Props } from './model';

export function Details({ model }: Props): ReactNode {
  return <PriorAndPosterior of={model} strengthIn="σ²/σ₀², in points" />;
}
