import { memo, type ReactNode } from 'react';
import { onDemand } from '../onDemand';

export const glossary = onDemand(() => import('./markTerms'));

/**
 * Prose, in which the first use of each term of the glossary explains itself.
 * What stands inside an element, such as a user's label, is left alone.
 */
export const Glossed = memo(function Glossed({ children }: { children: ReactNode }): ReactNode {
  return glossary.useCurrent()?.markTerms(children) ?? children;
});
