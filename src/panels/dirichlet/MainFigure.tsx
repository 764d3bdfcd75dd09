import type { ReactNode } from 'react';
import { Drawing } from '../../ui/chart/Drawing';
import { shortened } from '../../ui/chart/names';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { chance, short, sig } from '../../ui/format';
import { meanChance } from '../belief/betaPrior';
import { CategorySelect } from './CategorySelect';
import { cornersOf, merged } from './corners';
import { withChosen } from './edits';
import type { Props } from './model';
import { ShareChart } from './ShareChart';
import { Triangles } from './Triangles';

/**
 * Which categories the figure shows.
 * With three, the triangle shows them all, and only a presenter, who has no table, needs to choose here.
 */
function Pickers({ values, set, isTriangle }: Props & { isTriangle: boolean }): ReactNode {
  const { labels, row } = values;
  const showsAll = isTriangle && labels.length === 3;
  return (
    <div className={showsAll ? 'pickers for-presenter' : 'pickers'}>
      <CategorySelect
        label="Chosen category"
        labels={labels}
        value={row}
        onChange={(chosen) => set(withChosen(values, chosen))}
      />
      {isTriangle && !showsAll && (
        <CategorySelect
          label="Second corner"
          labels={labels}
          value={cornersOf(values)[1]![0]! + 1}
          except={row}
          onChange={(versus) => set({ versus })}
        />
      )}
    </div>
  );
}

function describeTriangle({ values, model }: Props): string {
  const { names, prior, posterior, mean } = merged(model, cornersOf(values));
  const listed = (shapes: number[]): string => shapes.map((shape) => short(shape)).join(', ');
  const means = names.map((name, k) => `${shortened(name)} ${chance(mean[k]!)}`).join(', ');
  return `The prior Dirichlet(${listed(prior)}) becomes the posterior Dirichlet(${listed(posterior)}). Its mean shares are: ${means}.`;
}

function describeShare({ model: { chosen } }: Props): string {
  return `The share of ${shortened(chosen.name)} has posterior mean ${meanChance(chosen.posterior)} and standard deviation ${sig(chosen.posterior.sd)}.`;
}

export function MainFigure(props: Props): ReactNode {
  const { values, field } = props;
  const size = values.counts.length;
  const isTriangle = size > 2 && values.view === 'triangle';
  return (
    <Figure
      title={isTriangle ? (size > 3 ? 'A pair and the rest' : 'Every possible die') : 'A single share'}
      tools={
        <>
          <Pickers {...props} isTriangle={isTriangle} />
          {size > 2 && <Switch {...field('view')} />}
        </>
      }
      hint={
        isTriangle
          ? 'Near a corner, its outcome is common. Stronger color is more probable; dots are random draws.'
          : 'On its own, a share follows a Beta distribution. The ticks below are random draws from it.'
      }
      description={isTriangle ? describeTriangle(props) : describeShare(props)}
    >
      {isTriangle ? (
        <Drawing>
          <Triangles {...props} />
        </Drawing>
      ) : (
        <ShareChart {...props} />
      )}
    </Figure>
  );
}
