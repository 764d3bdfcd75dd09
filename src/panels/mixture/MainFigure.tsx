import type { ReactNode } from 'react';
import { Dots } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { exactPercent, percent, plural, resolved, short } from '../../ui/format';
import { Brush, MAX_DRAWN_ON } from './Brush';
import type { Built } from './built';
import { startEdited } from './edits';
import { LineView, stripShare } from './LineView';
import { startsFromMine } from './listed';
import { centerOf, MeanHandles } from './MeanHandles';
import type { Props } from './model';
import { ELLIPSE_HOLDS, PlaneView } from './PlaneView';
import { Probe, probeNotes } from './Probe';
import { axisOf, plottedColumns, type ViewProps } from './view';
import { labelOf } from './wording';

function LastDrawn({ built: { sample } }: { built: Built }): ReactNode {
  const [bottom] = usePlot().y.domain;
  const [xs, ys] = sample.columns;
  const last = xs!.length - 1;
  if (last < 0) return null;
  return (
    <Dots
      points={[[xs![last]!, ys?.[last] ?? bottom * stripShare(last)]]}
      tone="ink"
      shape="ring"
      size={0.45}
    />
  );
}

/** A mean is marked where it lies and a variance by its square root. Anything else is set against the truth in words. */
function markMistake({ mistake, model }: Props, { notes, axes, plotted }: Omit<ViewProps, 'children'>): void {
  if (!mistake) return;
  const { readout, value, answer, label } = mistake;
  const { built } = model;
  if (built && readout.startsWith('overall')) {
    const [mean, sd] = [built.overall.mean[0]!, built.overall.sd[0]!];
    const isMean = readout === 'overall-mean';
    notes.curves.push(
      { atX: isMean ? mean : mean + sd, tone: 'posterior', label: isMean ? 'Answer' : 'Mean + σ' },
      { atX: isMean ? value : mean + Math.sqrt(value), tone: 'mistake', label },
    );
    return;
  }

  if (readout.startsWith('new-mean') && plotted[0] === 0) {
    notes.curves.push(
      { atX: answer, tone: 'posterior', label: 'Answer' },
      { atX: value, tone: 'mistake', label },
    );
    return;
  }

  const [wrong, right] = [value, answer].map((one) =>
    /^(parameters|new-mean)/.test(readout) ? short(one) : percent(one),
  );
  const middle = (axis: number): number => (axes[axis]!.domain[0] + axes[axis]!.domain[1]) / 2;
  const text = `${label}: ${wrong}, not ${right}`;
  const atX = built?.probe.at[0] ?? middle(0);
  if (plotted.length === 1) notes.curves.push({ atX, tone: 'mistake', weight: 'thin', label: text });
  else notes.tags.push({ at: [atX, built?.probe.at[1] ?? middle(1)], tone: 'mistake', text });
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, set, field } = props;
  const { built, picture, n, dimensions } = model;
  const plotted = plottedColumns(props);
  const pinnedGaussians = pinned?.model.gaussians;
  const ghost =
    pinnedGaussians && pinned.model.dimensions > Math.max(...plotted)
      ? { gaussians: pinnedGaussians, label: pinned.label }
      : null;
  const axes = plotted.map((column) => axisOf(props, column, ghost));
  const isAtMyStart = startsFromMine(values) && values.step === 0;
  const hasHandles = built !== null || (isAtMyStart && Math.max(...plotted) < 2);
  const notes = built ? probeNotes(built.probe.at) : { curves: [], tags: [], avoid: [] };
  if (hasHandles) notes.avoid.push(...picture.gaussians.map((one) => centerOf(one, plotted)));
  const view = { picture, plotted, axes, ghost, notes };
  markMistake(props, view);

  const isDrawing = !built && (values.tool === 'draw' || n === 0) && dimensions <= 2 && n <= MAX_DRAWN_ON;
  const View = plotted.length === 1 ? LineView : PlaneView;
  const reading =
    plotted.length === 1
      ? 'Each colored curve is a component times its weight. They add up to the mixture.'
      : `Each ellipse holds ${exactPercent(ELLIPSE_HOLDS)} of a component, and its label gives the weight.`;
  const components = picture.gaussians.map(
    (gaussian, k) =>
      `Component ${labelOf(gaussian, k)}, at ${plotted.map((i) => resolved(gaussian.mean[i]!, gaussian.sd[i]!)).join(', ')}.`,
  );
  return (
    <Figure
      title={
        built
          ? 'Points, by component'
          : values.step === 0
            ? 'Points, and the starting guess'
            : 'Points, colored by responsibility'
      }
      tools={built && <Switch {...field('dimensions')} />}
      hint={!isDrawing && reading}
      instruction={
        isDrawing
          ? 'Drag to spray points. Or Tab to the brush, aim with the arrow keys and press Enter.'
          : isAtMyStart && (hasHandles ? 'Drag the rings.' : 'Plot the first two columns to drag the start.')
      }
      description={`${plural(n, 'point')}. ${components.join(' ')}`}
    >
      <View {...view}>
        {built && <LastDrawn built={built} />}
        {isDrawing && <Brush plotted={plotted} set={set} />}
        {hasHandles && (
          <MeanHandles
            gaussians={picture.gaussians}
            plotted={plotted}
            onEdit={(edit) => set(built ? edit : startEdited(values, edit))}
          />
        )}
        {built && <Probe at={built.probe.at} set={set} />}
      </View>
    </Figure>
  );
}
