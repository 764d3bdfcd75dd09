import type { ReactNode } from 'react';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { Em, Sym } from '../../ui/Text';
import type { Headline } from '../readout';
import { distributionPicture } from './DistributionFigure';
import { Assembled, FormParts } from './FormParts';
import type { Values } from './inputs';
import type { Model, Props } from './model';
import { SlopeFigure, tangentPicture } from './SlopeFigures';
import { twinPicture, TwinTable } from './TwinFigures';
import { amount } from './wording';

type Part = (props: Props) => ReactNode;

/** What a view puts in the main figure. */
export interface Picture {
  title: string;
  hint?: string;
  instruction?: string;
  description: string;
  chart: ReactNode;
}

interface View {
  heading: string;
  headline: (model: Model) => string | Headline;
  Answer: Part;
  picture: (props: Props) => Picture;
  /** It stands under the parts of the natural form. */
  SideFigure: Part;
}

const meanHeadline = ({ index }: Model): string => `mean-statistic-${index + 1}`;

function Eta({ model: { plotted } }: Props): ReactNode {
  return <Sym>{`${plotted.names.symbol} = ${amount(plotted.eta, 3)}`}</Sym>;
}

function TwinAnswer({ model: { data, twinGap: gap } }: Props): ReactNode {
  if (data.n === 0) return 'is the log-likelihood of no data, whatever η is.';
  if (gap === null)
    return 'is the data’s log-likelihood. Here its statistics fix the values, so it has no twin.';
  return Math.abs(gap) < 1e-9 ? (
    <>
      is the log-likelihood of <Em tone="data">the data</Em>, and of <Em>a twin</Em> with the same sum of{' '}
      <Sym>T</Sym>. They agree at every <Sym>η</Sym>, so that sum is all that matters.
    </>
  ) : (
    <>
      is the log-likelihood of <Em tone="data">the data</Em>. That of <Em>a twin</Em> with the same sum of{' '}
      <Sym>T</Sym> is {amount(Math.abs(gap), 3)} {gap > 0 ? 'higher' : 'lower'} at every <Sym>η</Sym>, so both
      favor the same <Sym>η</Sym>.
    </>
  );
}

const VIEWS: Record<Values['view'], View> = {
  distribution: {
    heading: 'Can one formula cover coins and counts?',
    headline: meanHeadline,
    Answer: (props) => {
      const { mean, statistic, symbol } = props.model.plotted.names;
      return (
        <>
          is <Em tone="posterior">{mean}</Em> that the formula gives at the natural parameter{' '}
          <Eta {...props} />. Raise <Sym>{symbol}</Sym>, and probability moves toward larger{' '}
          <Sym>{statistic}</Sym>.
        </>
      );
    },
    picture: distributionPicture,
    SideFigure: Assembled,
  },
  slope: {
    heading: 'What does the slope of A tell you?',
    headline: meanHeadline,
    Answer: (props) => (
      <>
        is the slope of the log normalizer <Sym>A</Sym> at <Eta {...props} />, and{' '}
        <Em tone="posterior">the mean</Em> of the statistic <Sym>{props.model.plotted.names.statistic}</Sym>.
        The curvature of <Sym>A</Sym> is that statistic’s variance,{' '}
        <Em>{amount(props.model.plotted.variance, 3)}</Em>.
      </>
    ),
    picture: tangentPicture,
    SideFigure: SlopeFigure,
  },
  twin: {
    heading: 'Can different data say the same about η?',
    // With fewer digits than its readout has.
    headline: ({ data: { logLikelihood: value } }) => ({
      readout: 'log-likelihood',
      value,
      text: amount(value),
    }),
    Answer: TwinAnswer,
    picture: twinPicture,
    SideFigure: TwinTable,
  },
};

export function heading({ view }: Values): string {
  return VIEWS[view].heading;
}

export function headline(model: Model, { view }: Values): string | Headline {
  return VIEWS[view].headline(model);
}

export function Answer(props: Props): ReactNode {
  const view = VIEWS[props.values.view];
  return <view.Answer {...props} />;
}

/** One figure holds every view, so that the switch keeps its place and the keyboard's focus. */
export function MainFigure(props: Props): ReactNode {
  const { chart, ...caption } = VIEWS[props.values.view].picture(props);
  return (
    <Figure {...caption} tools={<Switch {...props.field('view')} />}>
      {chart}
    </Figure>
  );
}

export function PresentedSide({ model }: Props): ReactNode {
  return <FormParts formulas={model.family.formulas} />;
}

export function SideFigures(props: Props): ReactNode {
  const view = VIEWS[props.values.view];
  return (
    <>
      <FormParts formulas={props.model.family.formulas} />
      <view.SideFigure {...props} />
    </>
  );
}
