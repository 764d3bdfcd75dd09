import { memo, useEffect, useState, type ReactNode } from 'react';
import { times } from '../../math/arrays';
import { afterPaint } from '../../ui/afterPaint';
import { useIsDragging } from '../../ui/controls/gestures';
import { Block } from '../../ui/Figure';
import { percent, whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { ResultTable } from '../../ui/ResultTable';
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
      <ResultTable
        label="Each component’s share"
        head={['No.', 'Weight', 'Points', 'At the probe']}
        rowTones={times(gaussians.length, categoryTone)}
        rows={gaussians.map(({ weight }, k) => [
          k + 1,
          percent(weight),
          whole(counts[k]!),
          <Readout key={k} {...readout(`responsibility-${k + 1}`)} />,
        ])}
      />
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

/**
 * New series cost Recharts more than all the rest of the page,
 * so these charts follow the answer and the main figure by a frame. In a drag their series are held.
 */
function LateCharts(props: Props): ReactNode {
  const [shown, show] = useState(props);
  const isDragging = useIsDragging();
  if (isDragging && shown !== props) show(props);
  useEffect(() => (isDragging ? undefined : afterPaint(() => show(props))), [props, isDragging]);
  return (
    <>
      <Charts {...shown} />
      <span hidden aria-busy={shown !== props} />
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
