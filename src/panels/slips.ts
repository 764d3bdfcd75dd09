import type { Slip } from './question';

// The slips that many questions share. Each question explains them in its own terms.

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
export const sdForVariance = slipNamed('sd-for-variance', 'σ for σ²');
export const varianceForSd = slipNamed('variance-for-sd', 'σ² for σ');
export const signForgotten = slipNamed('sign-forgotten', 'Wrong sign');
export const logForgotten = slipNamed('log-forgotten', 'Log forgotten');
