import type { ReactNode } from 'react';
import { Block } from '../../ui/Figure';
import { Readout } from '../../ui/Readout';
import { Em, Sym } from '../../ui/Text';
import { Facts } from './Facts';
import { QuantilePlot, Ranking } from './FitFigures';
import { fittedKeys } from './fitting';
import { FAMILY_NAMES } from './inputs';
import type { Props } from './model';

export function SideFigures(props: Props): ReactNode {
  const { values, model, readout, set } = props;
  const { family, data } = model;
  if (!data) return <Facts {...props} />;
  const { fit } = data;
  return (
    <>
      <Block title={`${typeof fit === 'string' ? 'No' : 'The best'} ${FAMILY_NAMES[values.family]} fit`}>
        {typeof fit === 'string' && <p className="fit-line">{fit}</p>}
        <p className="fit-line" hidden={typeof fit === 'string'}>
          {fittedKeys(family).map((key) => (
            <span key={key}>
              <Sym>{family.parameters[key].symbol}</Sym> ={' '}
              <Em tone="data">
                <Readout {...readout(`fit-${key}`)} />
              </Em>
              ,{' '}
            </span>
          ))}
          <span>
            log&nbsp;<Sym>L</Sym>&nbsp;=&nbsp;
            <Readout {...readout('log-likelihood')} />
          </span>
        </p>
        <div className="best-families">
          <Ranking ranking={model.ranking} family={values.family} set={set} most={3} />
        </div>
      </Block>
      {typeof fit !== 'string' && <QuantilePlot data={data.tally} fitted={fit.distribution} />}
    </>
  );
}
