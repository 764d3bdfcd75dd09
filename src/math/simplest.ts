/** The roundest decimal from `low` to `high`: 0.01 rather than 0.01023. Sliders and handles land on these. */
export function simplestBetween(low: number, high: number): number {
  if (low <= 0 && high >= 0) return 0;
  const middle = (low + high) / 2;
  const largest = Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high))));
  for (let power = largest; power > largest - 15; power--) {
    for (const multiple of [10, 5]) {
      const steps = Math.round(middle / (multiple * 10 ** (power - 1)));
      // Reading it as text gives the double nearest to the decimal, which multiplying would not.
      const candidate = Number(`${steps * multiple}e${power - 1}`);
      if (candidate >= low && candidate <= high) return candidate;
    }
  }
  return middle;
}

/** Drops the floating-point dust of a computed input, so that 0.1 + 0.2 is stored as 0.3. */
export function roundTo(value: number, significantDigits: number): number {
  return Number(value.toPrecision(significantDigits));
}
