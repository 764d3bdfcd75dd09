import type { ReactNode } from 'react';
import { BAR_PITCH, ChanceBars, type ChanceBar } from '../../ui/chart/ChanceBars';
import { Drawing, useSurface } from '../../ui/chart/Drawing';
import { fitted, shortened } from '../../ui/chart/names';
import { px } from '../../ui/chart/plot';
import { Figure } from '../../ui/Figure';
import { percent } from '../../ui/format';
import { observing } from './edits';
import type { Model, Props } from './model';
import { BAR, LINE, spansOf, Strip, type Span } from './Strip';
import { Tiles } from './Tiles';
import { percentOf, writtenAlike } from './wording';

/** In units of the text size. */
const [GUTTER, TALL] = [5, 21];

function barsOf(mistake: Props['mistake']): ChanceBar[] {
  if (!mistake) return [];
  return [
    { label: 'The answer', tone: 'posterior', chance: mistake.answer, text: percent(mistake.answer) },
    { label: mistake.label, tone: 'mistake', chance: mistake.value, text: percent(mistake.value) },
  ];
}

function percents({ posterior, names }: Model): string[] {
  return posterior ? names.map((_, h) => percentOf(posterior, h)) : [];
}

/** Whether earlier observations have already moved the widths away from the prior. */
function isUpdated({ observations, clues, shown, before }: Model): boolean {
  return before !== null && observations > Math.min(1, clues[shown]!.seen.length);
}

/** Each column's width flows into its share of the posterior. */
function flowPath(from: readonly Span[], to: readonly Span[], [top, bottom]: Span): string {
  const edge = ([left, right]: Span, y: number): string[] => {
    const inset = Math.min(1, (right - left) / 2);
    return [`${px(left + inset)} ${px(y)}`, `${px(right - inset)} ${px(y)}`];
  };
  return from
    .map((span, h) => `M${[...edge(span, top), ...edge(to[h]!, bottom).reverse()].join('L')}Z`)
    .join('');
}

function Picture({ model, pinned, mistake, set }: Props): ReactNode {
  const { width, height, em } = useSurface();
  const { names, clues, shown, posterior } = model;
  const widths = model.before ?? model.prior;
  const bars = barsOf(mistake);
  const ghost = !mistake && pinned?.model;
  const foot = height - (bars.length * BAR_PITCH + (ghost ? BAR + LINE + 0.4 : 0)) * em;
  const lines = foot > TALL * em ? 2 : 1;
  const across: Span = [GUTTER * em, width];
  const [priorTop, posteriorTop] = [(lines * LINE + 0.1) * em, foot - (BAR + lines * LINE + 0.2) * em];
  const down: Span = [priorTop + (BAR + 0.15) * em, posteriorTop - (lines === 2 ? 1.8 : 0.8) * em];
  const middle = (down[0] + down[1]) / 2;
  return (
    <>
      <Strip
        title={isUpdated(model) ? 'Before' : 'Prior'}
        tone="prior"
        shares={widths}
        texts={writtenAlike(widths)}
        y={priorTop}
        isAbove
        {...{ names, across, lines }}
      />
      <text className="label" data-tone="data" y={px(middle + 0.3 * em)}>
        Likelihood
      </text>
      {clues.length > 1 && (
        <text data-tone="data" y={px(middle + (0.3 + LINE) * em)}>
          {fitted(clues[shown]!.name, GUTTER * em, em)}
        </text>
      )}
      {posterior ? (
        <>
          <path
            className="bars faded flow"
            data-tone="posterior"
            d={flowPath(spansOf(widths, across), spansOf(posterior, across), [down[1], posteriorTop])}
          />
          <Strip
            title="Posterior"
            tone="posterior"
            shares={posterior}
            texts={percents(model)}
            y={posteriorTop}
            {...{ names, across, lines }}
          />
        </>
      ) : (
        <text className="label" data-tone="muted" x={across[0]} y={px(posteriorTop + em)}>
          No posterior
        </text>
      )}
      {ghost && ghost.posterior && (
        <Strip
          title="Pinned"
          tone="ghost"
          shares={ghost.posterior}
          names={ghost.names}
          texts={percents(ghost)}
          y={foot + 0.2 * em}
          lines={1}
          across={across}
        />
      )}
      <ChanceBars bars={bars} />
      <Tiles
        clue={clues[shown]!}
        onObserve={(outcome) => set(observing(shown, outcome))}
        {...{ names, widths, across, down }}
      />
    </>
  );
}

function titleOf({ clues, shown, posterior, flaw }: Model): string {
  const { seen, outcomes } = clues[shown]!;
  if (!posterior) return flaw ? 'The table is not yet complete' : 'What you saw leaves no area';
  if (seen.length === 0) return 'Every way that it could go';
  return `The area left by “${shortened(outcomes[seen.at(-1)!]!, 14)}” is the posterior`;
}

export function Mosaic(props: Props): ReactNode {
  const { model } = props;
  const { names, posterior } = model;
  const beliefs = percents(model).map((text, h) => `${names[h]} ${text}`);
  return (
    <Figure
      title={titleOf(model)}
      hint="Width is belief, height likelihood."
      instruction="Click a tile to observe."
      description={`A mosaic, with the belief before as widths and the likelihood as heights. ${posterior ? `The posterior is ${beliefs.join(', ')}.` : 'There is no posterior.'}`}
    >
      <Drawing>
        <Picture {...props} />
      </Drawing>
    </Figure>
  );
}
