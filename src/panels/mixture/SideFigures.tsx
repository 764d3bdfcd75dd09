import type { ReactNode } from 'react';
import { sumOfOthers } from '../../math/arrays';
import { Block, Head, Table } from '../../ui/Figure';
import { percent, whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { categoryTone } from '../../ui/tone';
import { BicFigure } from './BicFigure';
import type { Built } from './built';
import { ClimbFigure } from './ClimbFigure';
import type { Props } from './model';
import { PickFigure } from './PickFigure';

function Tally({ built: { gaussians, counts, probe } }: { built: Built }): ReactNode {
  return (
    <Block title="Each component’s share">
      <Table label="Each component’s share">
        <Head names={['No.', 'Weight', 'Points', 'At the probe']} />
        <tbody>
          {gaussians.map(({ weight }, k) => {
            const share = probe.responsibilities?.[k] ?? null;
            const rest = probe.responsibilities && sumOfOthers(probe.responsibilities, k);
            return (
              <tr key={k}>
                <th scope="row" data-tone={categoryTone(k)}>
                  {k + 1}
                </th>
                <td>{percent(weight)}</td>
                <td>{whole(counts[k]!)}</td>
                <td>
                  <Readout
                    name={`responsibility-${k + 1}`}
                    value={share}
                    text={percent(share, rest)}
                    why="too far"
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Block>
  );
}

export function SideFigures(props: Props): ReactNode {
  const { built } = props.model;
  return built ? (
    <>
      <Tally built={built} />
      <PickFigure built={built} values={props.values} model={props.model} />
    </>
  ) : (
    <>
      <ClimbFigure {...props} />
      <BicFigure {...props} />
    </>
  );
}
