export { Details } from './Details';
export { questions } from './questions';
export { steps } from './steps';

export const code = (): Promise<typeof import('./code')> => import('./code');
