import type { ReactNode } from 'react';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { exactPercent, percent, plural, resolved, short } from '../../ui/format';
import { Brush, MAX_DRAWN_ON } from './Brush';
import { BuildMarks, buildNotes } from './BuildMarks';
import { LineView } from './LineView';
import type { Props } from './model';
import { ELLIPSE_HOLDS, PlaneView } from './PlaneView';
import { axisOf, plottedColumns, type ViewProps } from './view';
import { labelOf } from './wording';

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

  const [wrong, right] = [value, answer].map((one) => (readout === 'parameters' ? short(one) : percent(one)));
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
  const notes = built ? buildNotes(built) : { curves: [], tags: [], avoid: [] };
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
      title={built ? 'Points, by component' : 'Points, colored by responsibility'}
      tools={built && <Switch {...field('dimensions')} />}
      hint={!isDrawing && reading}
      instruction={
        isDrawing && 'Drag to spray points. Or Tab to the brush, aim with the arrow keys and press Enter.'
      }
      description={`${plural(n, 'point')}. ${components.join(' ')}`}
    >
      <View {...view}>
        {built && <BuildMarks {...props} built={built} />}
        {isDrawing && <Brush plotted={plotted} set={set} />}
      </View>
    </Figure>
  );
}
