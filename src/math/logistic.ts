/** The log-odds of a probability. */
export function logit(p: number): number {
  return Math.log(p) - Math.log1p(-p);
}

/** The probability with the given log-odds. Its complement is `logistic(-logOdds)`, with no loss of digits. */
export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
