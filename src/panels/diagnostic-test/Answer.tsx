import type { ReactNode } from 'react';
import { Em } from '../../ui/Text';
import type { Values } from './inputs';
import type { Props } from './model';
import { termsOf } from './terms';
import {
  headCount,
  isOne,
  noOneCan,
  outcomeOf,
  people,
  RESULT_NAMES,
  spokenRisk,
  resultsInWords,
} from './wording';

export function heading(values: Values): string {
  const { test, question } = termsOf(values);
  if (values.results.length === 0) return `You have not been tested. ${question}`;
  return `${test === 'test' || values.results.length > 1 ? 'You tested' : `Your ${test} was`} ${resultsInWords(values.results)}. ${question}`;
}

function OtherResult({ values: { results }, model }: Props): ReactNode {
  if (results.length > 1) return 'This assumes that the tests err independently.';
  const other = 1 - results[0]!;
  const { posterior } = model.outcomes[other]!;
  if (!posterior) return `With these numbers, ${noOneCan(other)}.`;
  return (
    <>
      After a {RESULT_NAMES[other]} result the chance would be <Em>{spokenRisk(posterior)}</Em>.
    </>
  );
}

function Sentence(props: Props): ReactNode {
  const { results } = props.values;
  const { crowd, yours, terms } = props.model;
  const group = crowd.groups.find(({ isYours }) => isYours);
  if (!group)
    return `With no result to go on, your chance is the prevalence: the share of people who ${terms.are[1]}.`;
  if (!yours.posterior)
    return `There is no answer: with these numbers, no one can test ${resultsInWords(results)}.`;
  if (group.all.rounded === 0)
    return (
      <>
        Fewer than 1 in {people(crowd.people)} people {outcomeOf(group)}. <OtherResult {...props} />
      </>
    );
  return (
    <>
      Of every {people(crowd.people)} people, <Em>{headCount(group.all)}</Em> {outcomeOf(group)}, and{' '}
      <Em tone="infected">{headCount(group.infected)}</Em> of those{' '}
      {(isOne(group.infected) ? terms.is : terms.are)[1]}. <OtherResult {...props} />
    </>
  );
}

/** With no stop before it, the sentence could be read as “79.5% of every 2,000 people”. */
export function Answer(props: Props): ReactNode {
  return (
    <>
      <span className="full-stop">. </span>
      <Sentence {...props} />
    </>
  );
}
