import { useLayoutEffect, useState } from 'react';

/** What is taken off the page while it has the focus does not give it back by itself. */
export function useFocusReturn(): void {
  const [opener] = useState(() => document.activeElement);
  useLayoutEffect(
    () => () =>
      queueMicrotask(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body)
          opener.focus({ preventScroll: true });
      }),
    [opener],
  );
}
