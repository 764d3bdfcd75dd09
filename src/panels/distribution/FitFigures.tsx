import { memo, type ReactNode } from 'react';
import type { Distribution } from '../../math/distributions/distribution';
import type { Tally } from '../../math/distributions/fit/tally';
import { niceRange } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Dots } from '../../ui/chart/marks';
import { Button, Buttons } from '../../ui/controls/Group';
import { Figure, Head, Table } from '../../ui/Figure';
import { resolved, short } from '../../ui/format';
import { Note } from '../../ui/Text';
import { withFamily } from './edits';
import { FAMILIES } from './families/list';
import { quantilePairs, type Ranked } from './fitting';
import { FAMILY_NAMES, type FamilyId } from './inputs';
import type { Props } from './model';

export const QuantilePlot = memo(function QuantilePlot({
  data,
  fitted,
}: {
  data: Tally;
  fitted: Distribution;
}): ReactNode {
  const points = quantilePairs(data, fitted).filter(([expected]) => Math.abs(expected) < 1e300);
  const across = niceRange(points[0]?.[0] ?? 0, points.at(-1)?.[0] ?? 1);
  const up = niceRange(data.least, data.greatest);
  const [from, to] = [Math.max(across[0], up[0]), Math.min(across[1], up[1])];
  return (
    <Figure
      title="Q–Q plot"
      hint="A good fit keeps the dots near the line."
      description={`The sorted data, from ${short(data.least)} to ${short(data.greatest)}, against the quantiles of the fit.`}
    >
      <Chart
        x={{ domain: across, label: 'Quantiles of the fit', whole: fitted.isDiscrete }}
        y={{ domain: up, label: 'Data', whole: fitted.isDiscrete }}
      >
        <Curves
          curves={[
            {
              tone: 'posterior',
              weight: 'thin',
              points: [
                [from, from],
                [to, to],
              ],
            },
          ]}
        />
        <Dots points={points} tone="data" size={0.2} />
      </Chart>
    </Figure>
  );
});

interface RankingProps {
  ranking: readonly Ranked[] | null;
  family: FamilyId;
  set: Props['set'];
  /** Shows only this many, and their gaps alone. */
  most?: number;
}

/** The families by AIC. Each name chooses that family, at its fit. */
export const Ranking = memo(function Ranking({ ranking, family, set, most }: RankingProps): ReactNode {
  if (!ranking) return <Note>Fitting each family…</Note>;
  const best = ranking[0]!.fit;
  if (typeof best === 'string' && most)
    return (
      FAMILIES[family].group === 'Counts' && (
        <Buttons>
          <Button onClick={() => set((values) => withFamily(values, 'gaussian'))}>
            Fit a continuous family
          </Button>
        </Buttons>
      )
    );
  const lowest = typeof best === 'string' ? 0 : best.aic;
  const rows = most ? ranking.slice(0, most).filter(({ fit }) => typeof fit !== 'string') : ranking;
  return (
    <Table label={most ? 'The best families by AIC' : 'All families by AIC'}>
      {!most && <Head names={['Family', 'Log-likelihood', 'AIC', 'Above the lowest']} />}
      <tbody>
        {rows.map(({ id, fit }) => (
          <tr key={id}>
            <th scope="row">
              <button
                type="button"
                className="ranked"
                aria-current={id === family}
                onClick={() => set((values) => withFamily(values, id))}
              >
                {FAMILY_NAMES[id]}
              </button>
            </th>
            {typeof fit === 'string' ? (
              <td colSpan={3} className="no-fit">
                {fit}
              </td>
            ) : (
              <>
                {!most &&
                  [fit.logLikelihood, fit.aic].map((value, i) => <td key={i}>{resolved(value, 1)}</td>)}
                <td>{fit === best ? 'lowest AIC' : `+${(fit.aic - lowest).toFixed(1)}`}</td>
              </>
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
});
