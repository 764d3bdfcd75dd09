import type { ReactNode } from 'react';
import type { ChangeResult } from '../../scenario/change';
import { NO_DATA } from '../../scenario/data';
import { Select, Switch } from '../../ui/controls/Choices';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { plural, whole } from '../../ui/format';
import { Note } from '../../ui/Text';
import { columnName } from '../../ui/wording';
import { MAX_DRAWN_ON } from './Brush';
import { BuildControls } from './BuildControls';
import { resized, spreadOverData, startEdited, withSecondColumn } from './edits';
import { PLANE_LISTS, REFIT, withData, type Values } from './inputs';
import { hasOwnComponents, startsFromMine } from './listed';
import { Lists } from './Lists';
import type { Props } from './model';
import { Player } from './Player';
import { plottedColumns } from './view';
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
        ? {
            ...(!hasOwnComponents(values) && spreadOverData(values)),
            start: 'mine',
            step: 0,
            across: 1,
            up: 2,
          }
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

function ColumnChoice(props: Props): ReactNode {
  const { values, set } = props;
  const plotted = plottedColumns(props);
  const options = Object.fromEntries(values.data.columns.map((_, i) => [i + 1, columnName(values.data, i)]));
  const shown = { across: plotted[0]! + 1, up: plotted.at(-1)! + 1 };
  return (['across', 'up'] as const).map((key) => (
    <Select
      key={key}
      name={key}
      input={{ label: key === 'up' ? 'Plot up' : 'Plot across', options }}
      value={String(shown[key])}
      onChange={(column) => set({ ...shown, [key]: Number(column) })}
    />
  ));
}

function whyNotDraw({ dimensions, n }: Props['model']): string | false {
  const instead = 'Press Clear for a blank sheet.';
  if (dimensions > 2)
    return `A drawn point has two coordinates, and this data has ${dimensions} columns. ${instead}`;
  return n > MAX_DRAWN_ON && `Data of over ${whole(MAX_DRAWN_ON)} points cannot be drawn on. ${instead}`;
}

function FitControls(props: Props): ReactNode {
  const { values, model, set, field, yourData } = props;
  const isMine = startsFromMine(values);
  const isDrawing = values.tool === 'draw' && !whyNotDraw(model);
  return (
    <>
      <Group title="Expectation–maximization">
        <Slider
          {...field('k')}
          value={model.k}
          tone="posterior"
          onChange={(k) => set(isMine ? startEdited(values, (start) => resized(start, k)) : { ...REFIT, k })}
        />
        <Player {...props} />
      </Group>
      <Group title="Start and data" minor>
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
            whyNot={whyNotDraw(model)}
            onClick={() => set({ tool: isDrawing ? 'look' : 'draw' })}
          >
            Draw
          </Button>
          <Button onClick={() => set({ ...withData(values, NO_DATA), tool: 'draw' })}>Clear</Button>
          {yourData}
        </Buttons>
        {model.dimensions > 2 && <ColumnChoice {...props} />}
        {isDrawing && <Slider {...field('brush')} tone="data" />}
        {!isMine && hasOwnComponents(values) && (
          <Note>
            This fit does not use your {plural(values.weights.length, 'listed component')}. To start EM there,
            set Start to “My own”.
          </Note>
        )}
      </Group>
    </>
  );
}

export function Controls(props: Props): ReactNode {
  const { model, field } = props;
  return (
    <>
      <Switch {...field('mode')} />
      {model.built ? <BuildControls {...props} built={model.built} /> : <FitControls {...props} />}
    </>
  );
}
