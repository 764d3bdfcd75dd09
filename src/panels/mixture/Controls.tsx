import type { ReactNode } from 'react';
import { NO_DATA } from '../../scenario/data';
import { Select, Switch } from '../../ui/controls/Choices';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { columnName } from '../../ui/wording';
import { MAX_DRAWN_ON } from './Brush';
import { BuildControls } from './BuildControls';
import { REFIT } from './inputs';
import type { Props } from './model';
import { Player } from './Player';
import { plottedColumns } from './view';
import { score } from './wording';

/** The best start, or one of those that ended somewhere else. */
function Starts({ values, model: { run, isLarge }, set, isWithheld }: Props): ReactNode {
  const others = isWithheld ? [] : (run?.fitted.outcomes.slice(1) ?? []);
  // A prefix keeps the options in their order, which keys that are numbers would not.
  const options: Record<string, string> = { best: 'The best one' };
  for (const { start, logLikelihoods, isCollapsed } of others) {
    const height = `${isLarge ? 'about ' : ''}${score(logLikelihoods.at(-1)!)}`;
    options[`#${start}`] = `No. ${start}: ${height}${isCollapsed ? ', collapsed' : ''}`;
  }
  if (values.start !== null) options[`#${values.start}`] ??= `No. ${values.start}`;
  return (
    <Select<string>
      name="start"
      input={{ label: 'Start', options }}
      value={values.start === null ? 'best' : `#${values.start}`}
      onChange={(option) => set({ start: option === 'best' ? null : Number(option.slice(1)), step: null })}
    />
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

function FitControls(props: Props & { yourData: ReactNode }): ReactNode {
  const { values, model, set, field, yourData } = props;
  const isDrawing = values.tool === 'draw';
  const canDrawOn = model.dimensions <= 2 && model.n <= MAX_DRAWN_ON;
  const blank = { ...REFIT, data: NO_DATA, tool: 'draw' } as const;
  return (
    <>
      <Group title="Expectation–maximization">
        <Slider {...field('k')} tone="posterior" onChange={(k) => set({ ...REFIT, k })} />
        <Player {...props} />
      </Group>
      <Group title="Start and data" minor>
        <Buttons>
          <Starts {...props} />
          <NewSample value={values.seed} onChange={(seed) => set({ ...REFIT, seed })}>
            Reseed
          </NewSample>
        </Buttons>
        <Buttons>
          <Button
            pressed={isDrawing}
            onClick={() => set(isDrawing ? { tool: 'look' } : canDrawOn ? { tool: 'draw' } : blank)}
          >
            Draw
          </Button>
          <Button onClick={() => set(blank)}>Clear</Button>
          {yourData}
        </Buttons>
        {model.dimensions > 2 && <ColumnChoice {...props} />}
        {isDrawing && <Slider {...field('brush')} tone="data" />}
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
