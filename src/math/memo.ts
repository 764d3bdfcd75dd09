/**
 * Remembers a pure function's result for as long as its argument lives.
 * Data is never changed in place, so a pass over a million rows is made once, not at each step of a slider.
 */
export function memoByObject<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, { result: Result }>();
  return (key) => {
    const known = results.get(key) ?? { result: compute(key) };
    results.set(key, known);
    return known.result;
  };
}

/**
 * The same for a result that also depends on `variant`, such as a seed.
 * Only an object's latest variant is kept, or its latest few.
 */
export function memoOfLatest<Result>(
  count = 1,
): (key: object, variant: string | number, compute: () => Result) => Result {
  const latest = new WeakMap<object, { variant: string | number; result: Result }[]>();
  return (key, variant, compute) => {
    const kept = latest.get(key) ?? [];
    const known = kept.find((entry) => entry.variant === variant);
    if (known) return known.result;
    const result = compute();
    latest.set(key, [{ variant, result }, ...kept].slice(0, count));
    return result;
  };
}
