import type { ReactNode } from 'react';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { BiasChart, biasCaption } from './BiasChart';
import { ConsistencyChart, consistencyCaption } from './ConsistencyChart';
import type { Props } from './model';
import { PileChart, pileCaption } from './PileChart';
import { SampleCharts, sampleCaption } from './SampleCharts';

const VIEWS = {
  pile: { caption: pileCaption, Picture: PileChart },
  bias: { caption: biasCaption, Picture: BiasChart },
  consistency: { caption: consistencyCaption, Picture: ConsistencyChart },
  sample: { caption: sampleCaption, Picture: SampleCharts },
};

export function MainFigure(props: Props): ReactNode {
  const { caption, Picture } = VIEWS[props.values.view];
  return (
    <Figure {...caption(props)} tools={<Switch {...props.field('view')} />}>
      <Picture {...props} />
    </Figure>
  );
}
