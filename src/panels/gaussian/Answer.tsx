import type { ReactNode } from 'react';
import { plural, sig } from '../../ui/format';
import { Em } from '../../ui/Text';
import type { Props } from './model';
import { showLog, showMean } from './wording';

export function Answer({
  model: { n, fit, best, shortfall, isAtMaximum, isFound, isHidden },
}: Props): ReactNode {
  if (!fit) {
    return 'is the log-likelihood of every guess while there are no points, so none is best. Click the chart to add a point, or draw a sample.';
  }
  if (!best) {
    return (
      <>
        is your guess’s log-likelihood. With{' '}
        <Em tone="data">{n === 1 ? 'one point' : plural(n, 'equal point')}</Em> no Gaussian is best: center it
        there, and the likelihood grows without limit as σ shrinks.
      </>
    );
  }
  if (isHidden) {
    return (
      <>
        is your guess’s log-likelihood on these <Em tone="data">{plural(n, 'point')}</Em>. The best fit is
        hidden: move μ, then σ, until this number rises no further.
      </>
    );
  }
  const parameters = (
    <>
      mean <Em tone="data">{showMean(fit)}</Em> and standard deviation <Em tone="data">{sig(fit.sd)}</Em>
    </>
  );
  if (isFound && !isAtMaximum) {
    return (
      <>
        is your guess’s log-likelihood. <Em tone="posterior">You found the top</Em>, near enough. The best fit
        has {parameters}, and scores {shortfall! < 0.001 ? 'under 0.001' : sig(shortfall, 2)} more.
      </>
    );
  }
  return isAtMaximum ? (
    <>
      is your guess’s log-likelihood. <Em tone="posterior">You are at the top</Em>: no Gaussian scores higher.
      The best fit to these {plural(n, 'point')} has {parameters}.
    </>
  ) : (
    <>
      is your guess’s log-likelihood; higher is better. The best fit to these {plural(n, 'point')} reaches{' '}
      <Em tone="data">{showLog(fit.logLikelihood)}</Em>, with {parameters}.
    </>
  );
}
