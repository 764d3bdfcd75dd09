// What every panel's page has, and its first screen does without.
// `later.tsx` stands in for it until it arrives.

export { DataInlet } from '../features/data/DataInlet';
export { MissingData } from '../features/data/MissingData';
export { Ask, UnknownQuestion } from '../features/practice/Ask';
export { Revealed } from '../features/practice/Revealed';
export { PresentTools } from '../features/present/PresentTools';
export { AllTheNumbers } from './AllTheNumbers';
export { Background } from './Background';
export { StepUp, Working } from './Working';
