import type { ReactNode } from 'react';
import { Alert } from '../Text';

/** Stands in for the answer and the figures while a link names data that is not loaded. */
export function MissingData(): ReactNode {
  return (
    <Alert>
      The data for this link is missing. It was too large to travel in the link, so ask the sender for the
      scenario file.
    </Alert>
  );
}
