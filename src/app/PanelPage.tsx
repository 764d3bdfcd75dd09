import type { ReactNode } from 'react';
import { askedFor } from '../features/practice/problem';
import { OPENING_QUESTIONS } from '../panels/chapters';
import type { Parts } from '../panels/panel';
import { dataOf, type Spec } from '../scenario/spec';
import { useLab } from '../store/store';
import { DataList } from '../ui/DataList';
import { Guard } from '../ui/Guard';
import { JobProgress } from '../ui/job/JobProgress';
import { Alert } from '../ui/Text';
import { WhenSeen } from '../ui/WhenSeen';
import { AnswerLine } from './AnswerLine';
import {
  AllTheNumbers,
  Ask,
  DataInlet,
  MissingData,
  PresentTools,
  Revealed,
  StepUp,
  UnknownQuestion,
  Working,
} from './later';
import { Presets } from './Presets';
import { Tools } from './Tools';
import { usePanelProps } from './usePanelProps';

const MAX_ROWS_PRINTED = 100;

/**
 * Lays out any panel. Withholding an answer is one rule, here: while a question is open,
 * the heading and the controls are the only parts of the panel that are rendered.
 */
export function PanelPage({ spec, parts }: { spec: Spec; parts: Parts }): ReactNode {
  const { props, job, isBusy, headlines, listed, problem, judged } = usePanelProps(spec, parts);
  const present = useLab((state) => state.present);
  const working = useLab((state) => state.timelines[spec.id]!.now.working);
  const { values, isWithheld } = props;
  const isMissing = dataOf(values)?.missing !== undefined;
  const pinnedData = useLab((state) => dataOf(state.timelines[spec.id]!.now.pin));
  const showsResults = !isWithheld && !isMissing;
  const usedData =
    parts.intake?.(values).kind === 'numbers' && !parts.ignoresData?.(values) && dataOf(values);
  const guarded = (subject: string, part: ReactNode): ReactNode => (
    <Guard subject={subject} retryOn={values}>
      {part}
    </Guard>
  );

  return (
    <div
      className={`page page-${spec.id}${showsResults ? (problem ? ' revealed' : '') : ' withheld'}${working ? ' has-step' : ''}`}
      aria-busy={isBusy || undefined}
    >
      <div className="stage">
        <div className="lead">
          <div className="question">
            <h1>
              {problem
                ? `What is ${askedFor(problem)}?`
                : (parts.heading?.(values) ?? OPENING_QUESTIONS[spec.id])}
            </h1>
            {showsResults && <AnswerLine {...{ parts, props, headlines, isBusy, problem }} />}
            {showsResults && problem && <Revealed problem={problem} judged={judged} />}
            <JobProgress job={job} />
            <Alert>
              {job.error &&
                `The computation failed: ${job.error}. Your inputs are kept; change one to try again.`}
            </Alert>
            {!problem && !isBusy && <UnknownQuestion parts={parts} />}
            {!isMissing && pinnedData?.missing && <MissingData data={pinnedData} isPin />}
          </div>
          {showsResults &&
            working &&
            guarded('This step', <StepUp parts={parts} props={props} number={working} />)}
          <div className="main-figure">
            {isMissing && <MissingData data={dataOf(values)!} />}
            {!isMissing && isWithheld && problem && <Ask problem={problem} isBusy={isBusy} />}
            {showsResults && guarded('This figure', <parts.MainFigure {...props} />)}
          </div>
        </div>
        <section className="controls" aria-label="Controls">
          <parts.Controls {...props} />
          {present && showsResults && parts.PresentedSide && <parts.PresentedSide {...props} />}
          {!isWithheld && usedData && (
            <DataList className="on-paper" data={usedData} most={MAX_ROWS_PRINTED} />
          )}
          {!isWithheld && <Presets spec={spec} presets={parts.presets} />}
          {present ? <PresentTools /> : <Tools spec={spec} isWithheld={isWithheld} />}
        </section>
      </div>
      <DataInlet />
      {showsResults && (
        <>
          {!present && (
            <div className="side">{guarded('These figures', <parts.SideFigures {...props} />)}</div>
          )}
          {!present && <Working spec={spec} parts={parts} props={props} />}
          {!present && (
            <WhenSeen className="details">
              {parts.Details && guarded('The details', <parts.Details {...props} />)}
              <AllTheNumbers listed={listed} readout={props.readout} />
            </WhenSeen>
          )}
        </>
      )}
    </div>
  );
}
