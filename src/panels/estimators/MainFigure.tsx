import { useCallback, type ReactNode } from 'react';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { BiasChart, biasCaption } from './BiasChart';
import { ConsistencyChart, consistencyCaption } from './ConsistencyChart';
import { CoverageChart, coverageCaption } from './CoverageChart';
import { withView } from './edits';
import type { Values } from './inputs';
import type { Props } from './model';
import { PileChart, pileCaption } from './PileChart';
import { SampleCharts, sampleCaption } from './SampleCharts';

const VIEWS = {
  pile: { caption: pileCaption, Picture: PileChart },
  bias: { caption: biasCaption, Picture: BiasChart },
  consistency: { caption: consistencyCaption, Picture: ConsistencyChart },
  sample: { caption: sampleCaption, Picture: SampleCharts },
  coverage: { caption: coverageCaption, Picture: CoverageChart },
};

export function MainFigure(props: Props): ReactNode {
  const { caption, Picture } = VIEWS[props.values.view];
  const { set } = props;
  const show = useCallback((view: Values['view']) => set((values) => withView(values, view)), [set]);
  return (
    <Figure {...caption(props)} tools={<Switch {...props.field('view')} onChange={show} />}>
      <Picture {...props} />
    </Figure>
  );
}
