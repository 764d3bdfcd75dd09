import { useState } from 'react';

/** The same object for as long as its contents are the same. */
export function useStable<T>(value: T): T {
  const key = JSON.stringify(value);
  const [kept, keep] = useState({ key, value });
  if (kept.key !== key) keep({ key, value });
  return kept.key === key ? kept.value : value;
}
