import type { ReactNode } from 'react';
import { exactPercent, percent } from '../../ui/format';
import { Em } from '../../ui/Text';
import type { Values } from './inputs';
import { LIKELIHOODS } from './likelihoods/list';
import type { Props } from './model';
import { pointText } from './wording';

export function heading({ likelihood }: Values): string {
  return `Draw any prior. What is the ${LIKELIHOODS[likelihood].unknown}?`;
}

/** Where the posterior lies, unless there is something more pressing to say of it. */
function Remark({ values, model }: Props): ReactNode {
  const { ruledOut, interval, points, mle } = model;
  if (ruledOut > 0.5)
    return (
      <>
        <Em tone="data">{ruledOut > 0.999 ? 'Over 99.9%' : percent(ruledOut)} of the likelihood</Em> lies
        where your prior is 0, and no data overcomes a zero.
      </>
    );
  const [low, high] = interval!;
  if (low === high)
    return (
      <>
        One point, <Em tone="posterior">{pointText(model, low)}</Em>, holds at least{' '}
        {exactPercent(values.level)}
        {mle === low && (low === points[0] || low === points.at(-1)) ? ', at the end of the grid' : ''}.
      </>
    );
  return (
    <>
      The points from <Em tone="posterior">{pointText(model, low)}</Em> to{' '}
      <Em tone="posterior">{pointText(model, high)}</Em> hold at least {exactPercent(values.level)}.
    </>
  );
}

export function Answer(props: Props): ReactNode {
  const { kind, update, posterior } = props.model;
  const seen = <Em tone="data">{kind.seen(props.values)}</Em>;
  if (!update) return <>The likelihood of {seen} is not worked out yet.</>;
  if (!update.alone)
    return <>No point of this grid allows {seen}, so there is no posterior. Refine the grid.</>;
  if (!posterior) return <>Your prior rules out every point that allows {seen}, so there is no posterior.</>;
  return (
    <>
      is the posterior mean, given {seen}. <Remark {...props} />
    </>
  );
}
