import type { ReactNode } from 'react';
import { momentsOf } from '../../math/summaries/moments';
import type { ChangeResult } from '../../scenario/change';
import { NO_DATA } from '../../scenario/data';
import { Select, Switch } from '../../ui/controls/Choices';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { plural } from '../../ui/format';
import { Note } from '../../ui/Text';
import { columnName } from '../../ui/wording';
import { whyNotDraw } from './Brush';
import { BuildControls } from './BuildControls';
import { AT_MY_START, resized, spreadOverData, startEdited, withMode, withSecondColumn } from './edits';
import { PLANE_LISTS, REFIT, spec, withData, type Values } from './inputs';
import { classProbe, showsClasses } from './known';
import { hasOwnComponents, plottedColumns, startsFromMine } from './listed';
import { Lists } from './Lists';
import type { Props } from './model';
import { Player } from './Player';
import { score } from './wording';

/** The best start, the user's own, or one of those that ended somewhere else. */
function Starts({ values, model: { run, isLarge, k }, set, isWithheld }: Props): ReactNode {
  const others = isWithheld ? [] : (run?.fitted.starts.slice(1) ?? []);
  // A prefix keeps the options in their order, which keys that are numbers would not.
  const options: Record<string, string> = { best: 'The best one', mine: 'My own' };
  for (const { start, logLikelihoods, isCollapsed } of others) {
    const height = `${isLarge ? 'about ' : ''}${score(logLikelihoods.at(-1)!)}`;
    options[`#${start}`] = `No. ${start}: ${height}${isCollapsed ? ', collapsed' : ''}`;
  }
  const chosen = typeof values.start === 'number' ? `#${values.start}` : (values.start ?? 'best');
  options[chosen] ??= `No. ${values.start}`;
  const choose = (option: string): ChangeResult =>
    set(
      option === 'mine'
        ? { ...(!hasOwnComponents(values) && spreadOverData(values)), ...AT_MY_START }
        : { start: option === 'best' ? null : Number(option.slice(1)), step: null, k },
    );
  return <Select<string> name="start" input={{ label: 'Start', options }} value={chosen} onChange={choose} />;
}

function MyStart({ values, model: { dimensions }, set }: Props): ReactNode {
  const lists = {
    values: withSecondColumn(values),
    onEdit: (edit: (values: Values) => Partial<Values>) => set(startEdited(values, edit)),
  };
  return (
    <>
      <Lists {...lists} keys={['weights', 'means', 'sds']} />
      {dimensions > 1 && (
        <Fold title="The second column">
          <Lists {...lists} keys={PLANE_LISTS} />
          {dimensions > 2 && <Note>Further columns start at the data’s mean and spread.</Note>}
        </Fold>
      )}
    </>
  );
}

/** A place in one column means nothing in another, so the probe starts afresh with its column. */
const PROBES = { across: 'probe', up: 'probe-2' } as const;

function ColumnChoice(props: Props): ReactNode {
  const { values, set } = props;
  const plotted = plottedColumns(values);
  const options = Object.fromEntries(values.data.columns.map((_, i) => [i + 1, columnName(values.data, i)]));
  const shown = { across: plotted[0]! + 1, up: plotted.at(-1)! + 1 };
  return (['across', 'up'] as const).map((key) => (
    <Select
      key={key}
      name={key}
      input={{ label: key === 'up' ? 'Plot up' : 'Plot across', options }}
      value={String(shown[key])}
      onChange={(column) =>
        set({ ...shown, [key]: Number(column), [PROBES[key]]: spec.inputs[PROBES[key]].initial })
      }
    />
  ));
}

function ClassControls(props: Props): ReactNode {
  const { values, model, field, yourData } = props;
  return (
    <>
      <Group title="One Gaussian for each class">
        {model.dimensions > 2 && <ColumnChoice {...props} />}
        {classProbe(values).map((at, axis) => {
          const { min, max } = momentsOf(model.picture.columns[axis]!);
          const range = min < max ? { min, max } : undefined;
          return <Slider key={axis} {...field(axis ? 'probe-2' : 'probe')} value={at} range={range} />;
        })}
      </Group>
      <Group title="EM, to compare" minor>
        <ComponentCount {...props} />
        <Buttons>{yourData}</Buttons>
      </Group>
    </>
  );
}

function ComponentCount({ values, model, set, field }: Props): ReactNode {
  return (
    <Slider
      {...field('k')}
      value={model.k}
      tone="posterior"
      onChange={(k) =>
        set(startsFromMine(values) ? startEdited(values, (start) => resized(start, k)) : { ...REFIT, k })
      }
    />
  );
}

function FitControls(props: Props): ReactNode {
  const { values, model, set, field, yourData } = props;
  const isMine = startsFromMine(values);
  const isDrawing = values.tool === 'draw' && !whyNotDraw(values);
  return (
    <>
      <Group title="Expectation–maximization">
        <ComponentCount {...props} />
        <Player {...props} />
        {!isMine && hasOwnComponents(values) && (
          <>
            <Note>This fit does not use your {plural(values.weights.length, 'listed component')}.</Note>
            <Buttons>
              <Button onClick={() => set(AT_MY_START)}>Start EM there</Button>
            </Buttons>
          </>
        )}
      </Group>
      <div className="group minor">
        <Buttons>
          <Starts {...props} />
          {isMine ? (
            <Button onClick={() => set({ ...spreadOverData(values), step: 0 })}>Spread out</Button>
          ) : (
            <NewSample value={values.seed} onChange={(seed) => set({ ...REFIT, seed })}>
              Reseed
            </NewSample>
          )}
        </Buttons>
        {isMine && <MyStart {...props} />}
        <Buttons>
          <Button
            pressed={isDrawing}
            whyNot={whyNotDraw(values)}
            onClick={() => set({ tool: isDrawing ? 'look' : 'draw' })}
          >
            Draw
          </Button>
          <Button onClick={() => set({ ...withData(values, NO_DATA), tool: 'draw' })}>Clear</Button>
          {yourData}
        </Buttons>
        {model.dimensions > 2 && <ColumnChoice {...props} />}
        {isDrawing && <Slider {...field('brush')} tone="data" />}
        {values.view === 'classes' && model.n > 0 && (
          <Note>The view of known classes needs data with 2 to 10 of them.</Note>
        )}
      </div>
    </>
  );
}

export function Controls(props: Props): ReactNode {
  const { values, model, set, field } = props;
  return (
    <>
      <Switch {...field('mode')} onChange={(mode) => set(withMode(values, mode))} />
      {model.built ? (
        <BuildControls {...props} built={model.built} />
      ) : showsClasses(values) ? (
        <ClassControls {...props} />
      ) : (
        <FitControls {...props} />
      )}
    </>
  );
}
