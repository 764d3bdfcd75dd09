import type { ReactNode } from 'react';
import { Drawing, useSurface } from '../../ui/chart/Drawing';
import { px } from '../../ui/chart/plot';
import { Figure } from '../../ui/Figure';
import { percent } from '../../ui/format';
import type { Tone } from '../../ui/tone';
import type { Props } from './model';
import { Population } from './Population';
import { heads, outcomeOf, people, risk } from './wording';

/** In units of the text size. */
const BAR_PITCH = 1.9;

interface Bar {
  label: string;
  tone: Tone;
  chance: number | null;
  text: string;
}

/** The chances to set side by side: a slip against its answer, or else the pinned scenario against this one. */
function barsOf({ model, pinned, mistake }: Props): Bar[] {
  const bar = (label: string, tone: Tone, chance: number | null, text = percent(chance)): Bar => ({
    label,
    tone,
    chance,
    text,
  });
  const beliefBar = (label: string, tone: Tone, { yours: { posterior } }: Props['model']): Bar =>
    bar(label, tone, posterior?.[1] ?? null, risk(posterior));
  if (mistake) {
    return [bar('The answer', 'posterior', mistake.answer), bar(mistake.label, 'mistake', mistake.value)];
  }
  return pinned
    ? [beliefBar('Your chance now', 'posterior', model), beliefBar(pinned.label, 'ghost', pinned.model)]
    : [];
}

function Picture(props: Props): ReactNode {
  const { width, height, em } = useSurface();
  const bars = barsOf(props);
  const top = height - bars.length * BAR_PITCH * em;
  return (
    <>
      <Population groups={props.model.crowd.groups} given={props.values.given} height={top} />
      {bars.map(({ label, tone, chance, text }, index) => (
        <g
          key={tone}
          className="label"
          data-tone={tone}
          transform={`translate(0 ${px(top + index * BAR_PITCH * em)})`}
        >
          <rect className="tint" y={1.5 * em} width={width} height={0.3 * em} />
          <rect className="bars" y={1.5 * em} width={px((chance ?? 0) * width)} height={0.3 * em} />
          <text y={1.1 * em}>{label}</text>
          <text x={width} y={1.1 * em} textAnchor="end">
            {text}
          </text>
        </g>
      ))}
    </>
  );
}

export function MainFigure(props: Props): ReactNode {
  const { crowd, updates, prior } = props.model;
  const isRepeated = updates.length > 1;
  const chain = [prior, ...updates.map(({ posterior }) => posterior)].map(risk);
  if (chain.length > 5) chain.splice(2, chain.length - 4, '…');
  return (
    <Figure
      title={`${people(crowd.people)} people take ${isRepeated ? `${updates.length} tests` : 'the test'}${crowd.peoplePerDot > 1 ? `, ${people(crowd.peoplePerDot)} to a dot` : ''}`}
      hint={isRepeated && `Each posterior is the next prior: ${chain.join(' → ')}`}
      description={crowd.groups
        .map(
          (group) =>
            `${heads(group.all)} ${outcomeOf(group)}: ${heads(group.infected)} infected and ${heads(group.healthy)} healthy.`,
        )
        .join(' ')}
    >
      <Drawing>
        <Picture {...props} />
      </Drawing>
    </Figure>
  );
}
