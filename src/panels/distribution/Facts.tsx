import { memo, type ReactNode } from 'react';
import { NumberBox } from '../../ui/controls/NumberBox';
import { Switch } from '../../ui/controls/Choices';
import { Block } from '../../ui/Figure';
import { Formula } from '../../ui/formula/Formula';
import { raw, tex } from '../../ui/formula/tex';
import { Readout, Readouts, Row } from '../../ui/Readout';
import { Key } from '../../ui/Text';
import { inNumbers } from './formulas';
import { FAMILY_NAMES } from './inputs';
import type { Props } from './model';

const Box = memo(NumberBox);

/** The family's story, formula and moments, and the two numbers that a table would give. */
export function Facts({ values, model, field, readout }: Props): ReactNode {
  const { family, distribution } = model;
  const { isDiscrete } = distribution;
  return (
    <>
      <Block title={FAMILY_NAMES[values.family]} hint={family.story}>
        <div className="family-formula">
          <Formula>{tex`${raw(isDiscrete ? 'P(x)' : 'p(x)')} = ${inNumbers(family, values).density}`}</Formula>
        </div>
        <Readouts>
          <Row {...readout('mean')} why="undefined: the tails are too heavy" />
          <Row {...readout('variance')} why="undefined: no finite mean" />
        </Readouts>
      </Block>
      <Block title="Look up" tools={<Switch {...field('digits')} />}>
        <div className="look-up">
          <div>
            <span>
              <Key shape="circle">{isDiscrete ? 'Probability of' : 'Density at'}</Key>
            </span>
            <Box {...field('at')} />
            <Readout {...readout('density')} />
          </div>
          <div>
            <span>
              <Key shape="triangle">Quantile at</Key>
            </span>
            <Box {...field('below')} />
            <Readout {...readout('quantile')} />
          </div>
        </div>
      </Block>
    </>
  );
}
