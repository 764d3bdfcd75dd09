import { memo, useEffect, useState, type ReactNode } from 'react';
import { afterPaint } from '../../ui/afterPaint';
import { Block, Head, Table } from '../../ui/Figure';
import { percent, whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { categoryTone } from '../../ui/tone';
import { BicFigure } from './BicFigure';
import type { Built } from './built';
import { ClassTables } from './ClassTables';
import { ClimbFigure } from './ClimbFigure';
import { showsClasses } from './known';
import type { Props } from './model';
import { PickFigure } from './PickFigure';
import { isRoundBeside, ROUND_TITLE, roundHint, RoundTable } from './RoundTable';

function Tally({ built: { gaussians, counts }, readout }: Props & { built: Built }): ReactNode {
  return (
    <Block title="Each component’s share">
      <Table label="Each component’s share">
        <Head names={['No.', 'Weight', 'Points', 'At the probe']} />
        <tbody>
          {gaussians.map(({ weight }, k) => (
            <tr key={k}>
              <th scope="row" data-tone={categoryTone(k)}>
                {k + 1}
              </th>
              <td>{percent(weight)}</td>
              <td>{whole(counts[k]!)}</td>
              <td>
                <Readout {...readout(`responsibility-${k + 1}`)} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Block>
  );
}

function Round(props: Props): ReactNode {
  return (
    <Block title={ROUND_TITLE} hint={roundHint(props)}>
      <RoundTable {...props} />
    </Block>
  );
}

const Charts = memo((props: Props) => (
  <>
    <ClimbFigure {...props} />
    <BicFigure {...props} />
  </>
));

/** New series cost Recharts more than all the rest of the page, so these charts follow the answer and the main figure by a frame. */
function LateCharts(props: Props): ReactNode {
  const [shown, show] = useState(props);
  useEffect(() => afterPaint(() => show(props)), [props]);
  return (
    <>
      <Charts {...shown} />
      {shown !== props && <span hidden aria-busy />}
    </>
  );
}

export function PresentedSide(props: Props): ReactNode {
  return isRoundBeside(props.values) && <Round {...props} />;
}

export function SideFigures(props: Props): ReactNode {
  const { values, model } = props;
  if (model.built)
    return (
      <>
        <Tally {...props} built={model.built} />
        <PickFigure built={model.built} values={values} model={model} />
      </>
    );
  if (showsClasses(values)) return <ClassTables {...props} />;
  if (isRoundBeside(values)) return <Round {...props} />;
  return <LateCharts {...props} />;
}
