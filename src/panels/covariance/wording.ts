import { plural } from '../../ui/format';
import type { Model } from './model';

/** Why the fit over all columns is singular, as a clause. Null if it is not. */
export function singularCause({ isFitted, fit, names }: Model): string | null {
  const column = isFitted ? fit?.dependent[0] : undefined;
  if (!fit || column === undefined) return null;
  if (fit.n <= names.length)
    return `${names.length} columns need at least ${plural(names.length + 1, 'point')}`;
  if (fit.covariance[column]![column] === 0) return `${names[column]} never changes`;
  return `${names[column]} is a linear function of ${column === 1 ? names[0] : 'the columns before it'}`;
}
