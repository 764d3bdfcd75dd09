import type { ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import type { Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import type { FunctionCurve } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { Handle } from '../../ui/chart/Handle';
import { Dots } from '../../ui/chart/marks';
import { Figure } from '../../ui/Figure';
import { exactPercent, short } from '../../ui/format';
import { JointTable } from './JointTable';
import type { Evidence, Props } from './model';
import { RESULT_NAMES, risk } from './wording';

const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
const percentTick = (p: number): string => `${short(100 * p, 3)}%`;

/** An undefined chance is drawn below the chart, out of sight. */
function curveOf({ posteriorAt }: Evidence): FunctionCurve['f'] {
  return (prevalence) => posteriorAt(prevalence)?.[1] ?? -1;
}

function pointOf({ values, model }: Pick<Props, 'values' | 'model'>): Point {
  return [values.prevalence, model.yours.posterior?.[1] ?? 0];
}

function ByPrevalence(props: Props): ReactNode {
  const { values, model, pinned, set } = props;
  const { prevalence, results } = values;
  const rarest = Math.min(...[prevalence, pinned?.values.prevalence ?? 0].filter(Boolean));
  const from = Number(`1e${clamp(Math.floor(Math.log10(rarest) - 0.2), -300, -4)}`);
  const at = pointOf(props);
  const now = `${risk(model.yours.posterior)} at a prevalence of ${exactPercent(prevalence)}`;
  const single = (y: number): FunctionCurve => ({
    f: curveOf(model.outcomes[y]!),
    tone: 'posterior',
    label: results.length > 1 ? `one ${RESULT_NAMES[y]}` : `if ${RESULT_NAMES[y]}`,
    labelNear: y === 1 ? 0.02 : 0.8,
    ...(results.length === 1 && results[0] === y ? { weight: 'heavy' } : { weight: 'thin', line: 'dashed' }),
  });
  return (
    <Figure
      title={`Chance of ${model.terms.condition}, by prevalence`}
      description={`Your chance of ${model.terms.condition} is ${now}.`}
    >
      <Chart
        x={{ domain: [from, 1], log: true, label: 'Prevalence (log scale)', format: percentTick }}
        y={{ domain: [0, 1], ticks: QUARTERS, format: percentTick }}
      >
        <Curves
          curves={[
            pinned && { f: curveOf(pinned.model.yours), tone: 'ghost' },
            { points: [[at[0], 0], at], tone: 'prior', weight: 'thin', line: 'dotted' },
            single(0),
            single(1),
            results.length !== 1 && {
              f: curveOf(model.yours),
              tone: 'posterior',
              weight: 'heavy',
              label: results.length === 0 ? 'untested' : 'your results',
              labelNear: 0.001,
            },
          ]}
          tags={[
            model.yours.posterior && { at, text: risk(model.yours.posterior), tone: 'posterior' },
            pinned?.model.yours.posterior && { at: pointOf(pinned), text: 'Pinned', tone: 'ghost' },
          ]}
          avoid={[at]}
        />
        {pinned?.model.yours.posterior && <Dots points={[pointOf(pinned)]} tone="ghost" size={0.36} />}
        <Handle
          at={at}
          along="x"
          tone="posterior"
          label="Prevalence, on the curve"
          valueText={now}
          onMove={([to]) => set({ prevalence: to })}
        />
      </Chart>
    </Figure>
  );
}

export function SideFigures(props: Props): ReactNode {
  return (
    <>
      <JointTable {...props} />
      <ByPrevalence {...props} />
    </>
  );
}
