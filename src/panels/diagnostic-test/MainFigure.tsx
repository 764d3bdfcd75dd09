import type { ReactNode } from 'react';
import { BAR_PITCH, ChanceBars, type ChanceBar } from '../../ui/chart/ChanceBars';
import { Drawing, useSurface } from '../../ui/chart/Drawing';
import { Figure } from '../../ui/Figure';
import { percent } from '../../ui/format';
import type { Tone } from '../../ui/tone';
import type { Props } from './model';
import { Population } from './Population';
import { headCount, outcomeOf, people, risk } from './wording';

/**
 * The chances to set side by side: a slip against its answer, or else the pinned scenario against this one.
 */
function barsOf({ model, pinned, mistake }: Props): ChanceBar[] {
  const bar = (label: string, tone: Tone, chance: number | null, text = percent(chance)): ChanceBar => ({
    label,
    tone,
    chance,
    text,
  });
  const beliefBar = (label: string, tone: Tone, { yours: { posterior } }: Props['model']): ChanceBar =>
    bar(label, tone, posterior?.[1] ?? null, risk(posterior));
  if (mistake) {
    return [bar('The answer', 'posterior', mistake.answer), bar(mistake.label, 'mistake', mistake.value)];
  }
  return pinned
    ? [beliefBar('Your chance now', 'posterior', model), beliefBar(pinned.label, 'ghost', pinned.model)]
    : [];
}

function Picture(props: Props): ReactNode {
  const { height, em } = useSurface();
  const { crowd, terms } = props.model;
  const bars = barsOf(props);
  return (
    <>
      <Population
        groups={crowd.groups}
        given={props.values.given}
        counted={terms.counted}
        height={height - bars.length * BAR_PITCH * em}
      />
      <ChanceBars bars={bars} />
    </>
  );
}

export function MainFigure(props: Props): ReactNode {
  const { crowd, updates, prior, terms } = props.model;
  const isRepeated = updates.length > 1;
  const chain = [prior, ...updates.map(({ posterior }) => posterior)].map(risk);
  if (chain.length > 5) chain.splice(2, chain.length - 4, '…');
  return (
    <Figure
      title={`${people(crowd.people)} people take ${isRepeated ? `${updates.length} tests` : `the ${terms.test}`}${crowd.peoplePerDot > 1 ? `, ${people(crowd.peoplePerDot)} to a dot` : ''}`}
      hint={isRepeated && `Each posterior is the next prior: ${chain.join(' → ')}`}
      description={crowd.groups
        .map(
          (group) =>
            `${headCount(group.all)} ${outcomeOf(group)}: ${headCount(group.infected)} ${terms.counted[1]} and ${headCount(group.healthy)} ${terms.counted[0]}.`,
        )
        .join(' ')}
    >
      <Drawing>
        <Picture {...props} />
      </Drawing>
    </Figure>
  );
}
