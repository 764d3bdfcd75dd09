import type { ReactNode } from 'react';
import type { Data } from '../../scenario/data';
import { useStoredData } from '../../store/storedData';
import { Alert } from '../../ui/Text';

/**
 * Shown while a link names data that is not loaded:
 * busy as the device is searched, and an alert if that fails.
 */
export function MissingData({ data, isPin }: { data: Data; isPin?: boolean }): ReactNode {
  const isAbsent = useStoredData(({ absent }) => absent.includes(data));
  if (!isAbsent) return <div aria-busy="true" />;
  return (
    <Alert>
      {isPin
        ? 'The data of the pin is missing, so the pin is not drawn.'
        : 'The data for this link is missing.'}{' '}
      It was too large to travel in the link, and this browser does not hold it. If it is yours, load it
      again. If the link was sent to you, ask the sender for the scenario file, and drop it on this page.
    </Alert>
  );
}
