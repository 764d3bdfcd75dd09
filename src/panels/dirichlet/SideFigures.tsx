import type { ReactNode } from 'react';
import { sum } from '../../math/arrays';
import { Drawing, useSurface } from '../../ui/chart/Drawing';
import { nameWidth, shortened } from '../../ui/chart/names';
import { px, textWidth } from '../../ui/chart/plot';
import { Figure } from '../../ui/Figure';
import { percent } from '../../ui/format';
import type { Tone } from '../../ui/tone';
import { meanChance } from '../belief/betaPrior';
import { EstimatesFigure } from './EstimatesFigure';
import type { Props } from './model';

const STRIPS = 3;

/** One distribution as a strip, cut into its categories' shares. */
function Strip(
  props: Props & { line: number; title: string; tone: Tone; shares: readonly number[] },
): ReactNode {
  const { values, model, line, title, tone, shares } = props;
  const { width, height, em } = useSurface();
  const [left, pitch] = [textWidth('Next one', em) + 0.5 * em, height / STRIPS];
  const [top, thickness] = [line * pitch + 0.15 * em, pitch - 0.3 * em];
  const baseline = px(top + thickness / 2 + 0.33 * em);
  const pieces = shares.map((share, k) => {
    const [start, length] = [left + sum(shares.slice(0, k)) * (width - left), share * (width - left)];
    const name = length > em ? shortened(model.categories[k]!.name, 12) : '';
    return {
      path: `M${px(start)} ${px(top)}h${px(length - Math.min(1.5, length / 2))}v${px(thickness)}H${px(start)}Z`,
      middle: px(start + length / 2),
      text:
        name && [`${name} ${percent(share)}`, name].find((text) => nameWidth(text, em) + 0.3 * em < length),
      isChosen: k === values.row - 1,
    };
  });
  const pathOf = (isChosen: boolean): string =>
    pieces.map((piece) => (piece.isChosen === isChosen ? piece.path : '')).join('');
  return (
    <>
      <g data-tone={tone}>
        <text className="label" y={baseline}>
          {title}
        </text>
        <path className="tint" d={pathOf(false)} />
        <path className="bars light" d={pathOf(true)} />
      </g>
      {pieces.map(
        ({ text, middle }, k) =>
          text && (
            <text key={k} x={middle} y={baseline} textAnchor="middle">
              {text}
            </text>
          ),
      )}
    </>
  );
}

function Forecast(props: Props): ReactNode {
  const { categories, chosen, weights, n } = props.model;
  const mix = `${percent(weights.prior, weights.data)} prior and ${percent(weights.data, weights.prior)} data`;
  return (
    <Figure
      title="The prediction"
      hint={n === 0 ? 'With no data yet, it is the prior’s mean.' : `It is a blend: ${mix}.`}
      description={`The next outcome is ${shortened(chosen.name)} with chance ${meanChance(chosen.posterior)}. Before the data, that chance was ${meanChance(chosen.prior)}.`}
    >
      <Drawing>
        <Strip
          {...props}
          line={0}
          title="Prior"
          tone="prior"
          shares={categories.map(({ prior }) => prior.mean)}
        />
        <Strip
          {...props}
          line={1}
          title={n === 0 ? 'No data' : 'Data'}
          tone="data"
          shares={categories.map(({ mle }) => mle ?? 0)}
        />
        <Strip
          {...props}
          line={2}
          title="Next one"
          tone="posterior"
          shares={categories.map(({ posterior }) => posterior.mean)}
        />
      </Drawing>
    </Figure>
  );
}

export function SideFigures(props: Props): ReactNode {
  return (
    <>
      <EstimatesFigure {...props} />
      <Forecast {...props} />
    </>
  );
}
