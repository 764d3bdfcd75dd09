import type { ReactNode } from 'react';
import { Dots } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { exactPercent, percent, plural, resolved } from '../../ui/format';
import { Brush, whyNotDraw } from './Brush';
import type { Built } from './built';
import { ClassifierMarks, MAX_RINGED } from './ClassifierMarks';
import { startEdited } from './edits';
import { MeanHandles, Probe } from './Handles';
import { classesOf, classProbe, showsClasses } from './known';
import { LineView, stripShare } from './LineView';
import { plottedColumns, startsFromMine } from './listed';
import type { Props } from './model';
import { mistakeNotes, noteAt, placeOf } from './notes';
import { ELLIPSE_HOLDS, PlaneView } from './PlaneView';
import { axisOf, centerOf } from './view';
import { labelOf } from './wording';

type Caption = Pick<Parameters<typeof Figure>[0], 'title' | 'hint' | 'description'>;

function LastDrawn({ built: { sample } }: { built: Built }): ReactNode {
  const [bottom] = usePlot().y.domain;
  const [xs, ys] = sample.columns;
  const last = xs!.length - 1;
  const height = ys?.[last] ?? bottom * stripShare(last);
  return last >= 0 && <Dots points={[[xs![last]!, height]]} tone="ink" shape="ring" size={0.45} />;
}

function ellipsesOf(subject: string): string {
  return `Each ellipse holds ${exactPercent(ELLIPSE_HOLDS)} of ${subject}, and its label gives the weight.`;
}

function classCaption({ values, model: { known, n, picture } }: Props): Caption {
  const shapes =
    picture.plotted.length === 1
      ? 'Each curve is a class’s Gaussian times its weight.'
      : ellipsesOf('a class’s Gaussian');
  const hasRings = known && known.plotted.misses > 0 && known.plotted.misses <= MAX_RINGED;
  return {
    title: 'Points, by known class',
    hint: `${shapes} The likeliest class changes at the boundary line.${hasRings ? ' Rings mark its errors.' : ''}`,
    description: `${plural(n, 'point')} of ${plural(values.data.classes!.labels.length, 'class', 'classes')}.${known ? ` ${percent(known.plotted.accuracy)} are on their own side of the boundary.` : ''}`,
  };
}

function mixtureCaption({ values, model: { built, n, picture } }: Props): Caption {
  const { gaussians, plotted } = picture;
  const components = gaussians.map(
    (one, k) =>
      `Component ${labelOf(one, k)}, at ${plotted.map((i) => resolved(one.mean[i]!, one.sd[i]!)).join(', ')}.`,
  );
  const fitted = values.step === 0 ? 'Points, and the starting guess' : 'Points, colored by responsibility';
  return {
    title: built ? 'Points, by component' : fitted,
    hint:
      plotted.length === 1
        ? 'Each colored curve is a component times its weight. They add up to the mixture.'
        : ellipsesOf('a component'),
    description: `${plural(n, 'point')}. ${components.join(' ')}`,
  };
}

const DRAWING = {
  hint: false,
  instruction: 'Drag to spray points. Or Tab to the brush, aim with the arrow keys and press Enter.',
};

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, set, field } = props;
  const { built, known, picture, n } = model;
  const { gaussians, plotted } = picture;
  const isOfClasses = showsClasses(values);
  const ghost =
    !isOfClasses && pinned?.model.gaussians && pinned.model.dimensions > Math.max(...plotted)
      ? { gaussians: pinned.model.gaussians, label: pinned.label }
      : null;
  const axes = plottedColumns(values).map((column) => axisOf(props, column, ghost));
  const probe = isOfClasses ? classProbe(values) : built?.probe.at;
  const isAtMyStart = !isOfClasses && startsFromMine(values) && values.step === 0;
  const hasHandles = built !== null || (isAtMyStart && Math.max(...plotted) < 2);
  const isDrawing = !built && (values.tool === 'draw' || n === 0) && !whyNotDraw(values);
  const notes = [
    ...(probe ? [noteAt(probe, 'Probe', 'ink')] : []),
    ...mistakeNotes(props, axes, plotted[0]!),
  ];
  const View = plotted.length === 1 ? LineView : PlaneView;
  return (
    <Figure
      {...(isOfClasses ? classCaption(props) : mixtureCaption(props))}
      tools={built ? <Switch {...field('dimensions')} /> : classesOf(values) && <Switch {...field('view')} />}
      instruction={
        isAtMyStart && (hasHandles ? 'Drag the rings.' : 'Plot the first two columns to drag the start.')
      }
      {...(isDrawing && DRAWING)}
    >
      <View
        picture={picture}
        axes={axes}
        ghost={ghost}
        curves={notes.filter((note) => 'atX' in note)}
        tags={notes.filter((note) => 'text' in note)}
        avoid={[
          ...(probe ? [placeOf(probe)] : []),
          ...(hasHandles ? gaussians.map((one) => centerOf(one, plotted)) : []),
        ]}
      >
        {built && <LastDrawn built={built} />}
        {known && (
          <ClassifierMarks
            classifier={known.plotted}
            codes={values.data.classes!.codes}
            xs={picture.columns[0]!}
            ys={picture.columns[1]}
          />
        )}
        {isDrawing && <Brush plotted={plotted} set={set} />}
        {hasHandles && (
          <MeanHandles
            gaussians={gaussians}
            plotted={plotted}
            onEdit={(edit) => set(built ? edit : startEdited(values, edit))}
          />
        )}
        {probe && <Probe at={probe} set={set} />}
      </View>
    </Figure>
  );
}
