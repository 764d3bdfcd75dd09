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
