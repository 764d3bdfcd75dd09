import type { ReactNode } from 'react';
import { Dots } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { exactPercent, plural, resolved } from '../../ui/format';
import { Brush, whyNotDraw } from './Brush';
import type { Built } from './built';
import { ClassFigure } from './ClassFigure';
import { startEdited } from './edits';
import { classesOf, showsClasses } from './known';
import { LineView, stripShare } from './LineView';
import { plottedColumns, startsFromMine } from './listed';
import { markMistake } from './markMistake';
import { centerOf, MeanHandles } from './MeanHandles';
import type { Props } from './model';
import { ELLIPSE_HOLDS, PlaneView } from './PlaneView';
import { Probe, probeNotes } from './Probe';
import { axisOf } from './view';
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

function MixtureFigure(props: Props): ReactNode {
  const { values, model, pinned, set, field } = props;
  const { built, picture, n } = model;
  const plotted = plottedColumns(values);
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

  const isDrawing = !built && (values.tool === 'draw' || n === 0) && !whyNotDraw(values);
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
      tools={built ? <Switch {...field('dimensions')} /> : classesOf(values) && <Switch {...field('view')} />}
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

export function MainFigure(props: Props): ReactNode {
  return showsClasses(props.values) ? <ClassFigure {...props} /> : <MixtureFigure {...props} />;
}
