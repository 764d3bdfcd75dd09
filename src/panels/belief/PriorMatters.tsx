import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import type { Distribution, Interval } from '../../math/distributions/distribution';
import { niceWithin, padded, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Dots } from '../../ui/chart/marks';
import { Block, Figure } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { resolved, short, sig } from '../../ui/format';
import { ResultTable } from '../../ui/ResultTable';
import type { Tone } from '../../ui/tone';

type Summary = Pick<Distribution, 'mean' | 'mode' | 'variance'>;

interface SummariesProps {
  /** The table's columns: the prior, and then each posterior. */
  beliefs: readonly (readonly [name: string, tone: Tone, summary: Summary])[];
  /** Each parameter's name, and its value in each column. */
  parameters: readonly (readonly [name: string, ...values: number[]])[];
}

interface SensitivityProps {
  /** How strong the prior is, and the name of that: "Prior strength α + β, in flips". */
  strength: { value: number; label: string };
  answer: {
    label: string;
    limits: Interval;
    /** Under the same prior at another strength. The interval is drawn as a band. */
    at: (strength: number) => { value: number; interval?: Interval };
  };
  /** Levels to set the answer against, such as what the data says alone. */
  levels: readonly (readonly [label: string, tone: Tone, value: number | null])[];
}

function Summaries({ beliefs, parameters }: SummariesProps): ReactNode {
  const each = (write: (one: Summary, sd: number) => string): string[] =>
    beliefs.map(([, , one]) => write(one, Math.sqrt(one.variance!)));
  const rows = [
    ...parameters.map(([name, ...values]) => [name, ...values.map((value) => short(value, 9))]),
    ['Mean', ...each(({ mean }, sd) => resolved(mean, sd))],
    ['Mode', ...each(({ mode }, sd) => (mode === null ? 'no single peak' : resolved(mode, sd)))],
    ['Standard deviation', ...each((_, sd) => sig(sd))],
  ];
  const [head, tones] = [[null, ...beliefs.map(([name]) => name)], beliefs.map(([, tone]) => tone)];
  return <ResultTable label="Prior and posterior" head={head} rows={rows} tones={tones} />;
}

/** From a hundredth of the prior's strength to a hundred times it. The middle one is 1. */
const FACTORS = times(25, (step) => 10 ** ((step - 12) / 6));

function Sensitivity({ strength, answer, levels }: SensitivityProps): ReactNode {
  const trials = FACTORS.map((factor) => ({
    at: factor * strength.value,
    ...answer.at(factor * strength.value),
  }));
  const line = trials.map(({ at, value }): Point => [at, value]);
  const edge = (end: 0 | 1): Point[] =>
    trials.flatMap(({ at, interval }) => (interval ? [[at, interval[end]]] : []));
  const band = [...edge(0), ...edge(1).reverse()];
  const heights = [
    ...[...line, ...band].map(([, height]) => height),
    ...levels.flatMap(([, , value]) => value ?? []),
  ];
  const domain = niceWithin(answer.limits, padded([Math.min(...heights), Math.max(...heights)], 0.05));
  const chosen = line[FACTORS.indexOf(1)]!;
  return (
    <Chart
      x={{ domain: [trials[0]!.at, trials.at(-1)!.at], log: true, label: strength.label }}
      y={{ domain }}
    >
      <Curves
        avoid={[chosen]}
        tags={[{ at: chosen, text: 'Your prior', tone: 'posterior' }]}
        curves={[
          band.length > 0 && { points: band, isFilled: true, tone: 'posterior', weight: 'faint' },
          ...levels.map(([label, tone, atY]) => atY !== null && { atY, tone, label }),
          { points: line, tone: 'posterior', label: answer.label },
        ]}
      />
      <Dots points={[chosen]} tone="posterior" shape="diamond" size={0.36} />
    </Chart>
  );
}

/** A fold with prior and posterior in numbers, and how much the answer owes to the prior's strength. */
export function PriorMatters(props: SummariesProps & SensitivityProps & { hint: string }): ReactNode {
  return (
    <Fold title="How much does the prior matter?" isLazy isPair>
      <Block title="Before and after the data">
        <Summaries {...props} />
      </Block>
      <Figure
        title="The answer against the prior’s strength"
        hint={props.hint}
        description={`${props.answer.label}, under priors from a hundredth as strong as yours to a hundred times as strong. The weaker the prior, the more the data decides.`}
      >
        <Sensitivity {...props} />
      </Figure>
    </Fold>
  );
}
