import type { ReactNode } from 'react';
import { density } from '../../math/distributions/distribution';
import { gaussian } from '../../math/distributions/gaussian';
import { memoOfLatest } from '../../math/memo';
import { histogram, type Histogram } from '../../math/summaries/histogram';
import { niceRange } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { densityCurve } from '../../ui/chart/densityCurve';
import { Bars } from '../../ui/chart/marks';
import { Switch } from '../../ui/controls/Choices';
import { Block, Figure } from '../../ui/Figure';
import { sig } from '../../ui/format';
import { Note } from '../../ui/Text';
import type { Props } from './model';
import { briefName, knownValue } from './wording';

const BINS = 16;
const lastHistogram = memoOfLatest<Histogram>();

/** One variable on a true scale of density: its marginal, with the points or with the slice's conditional. */
export function MarginalFigure({ values, model, field }: Props): ReactNode {
  const isSlice = values.view === 'slice';
  const axis = isSlice ? model.unknown : 0;
  const [mean, sd, column] = [model.plane.mean[axis], model.plane.sds[axis], model.points[axis]];
  const title = isSlice ? 'The slice' : `${briefName(model, axis)} on its own`;
  const tools = isSlice && <Switch {...field('known')} />;
  if (!Number.isFinite(1 / sd))
    return (
      <Block title={title} tools={tools}>
        <Note>This column has no spread, so it has no density.</Note>
      </Block>
    );
  const slice = isSlice ? model.conditionals[axis] : null;
  const marginal = gaussian(mean, sd);
  const conditional = slice && Number.isFinite(slice.mean + 1 / slice.sd) && gaussian(slice.mean, slice.sd);
  const domain = niceRange(mean - 3.5 * sd, mean + 3.5 * sd, 12);
  const bins = isSlice
    ? null
    : lastHistogram(column, String(domain), () => histogram(column, ...domain, BINS));
  const top = Math.max(
    density(marginal, mean),
    conditional ? density(conditional, slice.mean) : 0,
    ...(bins?.densities ?? []),
  );
  const sliceHint =
    slice?.sd === 0 ? 'The slice is a single point.' : `Before and after you learn ${knownValue(model)}`;
  return (
    <Figure
      title={title}
      tools={tools}
      hint={isSlice ? sliceHint : column.length > 0 && 'The bars are a histogram of the points.'}
      description={`The marginal has standard deviation ${sig(sd)}${slice ? `, and the conditional ${sig(slice.sd)}` : ''}.`}
    >
      <Chart
        x={{ domain, label: model.pairNames[axis] }}
        y={{ domain: niceRange(0, 1.15 * top), label: 'Density' }}
      >
        {bins && (
          <Bars
            heights={bins.densities}
            start={bins.low + bins.binWidth / 2}
            step={bins.binWidth}
            gap={0.08}
            tone="data"
            look="light"
          />
        )}
        <Curves
          curves={[
            { ...densityCurve(marginal), tone: 'prior', label: 'Marginal' },
            conditional && { ...densityCurve(conditional), tone: 'posterior', label: 'Conditional' },
          ]}
          avoidBars={bins}
        />
      </Chart>
    </Figure>
  );
}
