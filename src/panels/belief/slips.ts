import type { Slip } from '../question';

// The slips that every panel with a prior knows. Each panel explains them in its own terms.

function slipNamed(id: string, label: string) {
  return <V, Model>(explanation: string, value: Slip<V, Model>['value']): Slip<V, Model> => ({
    id,
    label,
    explanation,
    value,
  });
}

export const priorForgotten = slipNamed('prior-forgotten', 'Prior forgotten');
export const modeForMean = slipNamed('mode-for-mean', 'The mode');
export const meanForMode = slipNamed('mean-for-mode', 'The mean');
