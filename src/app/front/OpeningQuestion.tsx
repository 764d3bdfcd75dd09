import { useState, type ReactNode } from 'react';
import { posteriorAfter } from '../../math/bayes/diagnosis';
import { OPENING_QUESTIONS } from '../../panels/chapters';
import { spec } from '../../panels/diagnostic-test/inputs';
import { useGrip } from '../../ui/controls/gestures';
import { sliderScale } from '../../ui/controls/sliderScale';
import { Track } from '../../ui/controls/Track';
import { exactPercent, percent } from '../../ui/format';
import { Marks } from './Marks';
import { dots, inRows } from './paths';

const TEST = { sensitivity: spec.inputs.sensitivity.initial, specificity: spec.inputs.specificity.initial };
/** In log-odds 1% is the middle of this range, which is where a slider stands until a script moves it. */
const SCALE = sliderScale({ min: 1e-4, max: 0.5, scale: 'logit' }, false);
const MIDDLE = SCALE.lastStop / 2;
const SLIDER_ID = 'opening-prevalence';
const POSITIVES = inRows(100, 25, [8, 8], 19);

/** The slider may have been moved on the prerendered page, which this one replaces. */
function openingStop(): number {
  const slider = import.meta.env.SSR ? null : document.querySelector<HTMLInputElement>(`#${SLIDER_ID}`);
  return slider?.valueAsNumber ?? MIDDLE;
}

function sentenceFor(chance: number): string {
  const infected = Math.round(100 * chance);
  const count = infected === 0 ? 'fewer than 1 is' : `about ${infected} ${infected === 1 ? 'is' : 'are'}`;
  const moral =
    chance < 0.5
      ? 'The infection is rare, so most positives are false alarms.'
      : 'The infection is common enough that most positives are true.';
  return `Of 100 people who test positive, ${count} infected. ${moral}`;
}

export function OpeningQuestion(): ReactNode {
  const [stop, setStop] = useState(openingStop);
  const grip = useGrip();
  const prevalence = SCALE.valueAt(stop);
  const [, chance] = posteriorAfter(TEST, [1])(prevalence)!;
  const infected = Math.round(100 * chance);
  const healthy = dots(POSITIVES.slice(infected));
  return (
    <div className="opening">
      <h2>{OPENING_QUESTIONS[spec.id]}</h2>
      <p className="opening-answer" aria-live="polite" aria-atomic="true">
        <strong data-tone="posterior">{percent(chance)}</strong> <span>{sentenceFor(chance)}</span>
      </p>
      <Marks
        size={[472, 73]}
        marks={[
          ['dots', 'infected', dots(POSITIVES.slice(0, infected))],
          ['dots', 'healthy', healthy],
          ['holes', 'healthy', healthy],
        ]}
      />
      <div className="opening-slider">
        <label htmlFor={SLIDER_ID}>Prevalence</label>
        <div>
          <Track
            id={SLIDER_ID}
            name="prevalence"
            tone="prior"
            stop={stop}
            lastStop={SCALE.lastStop}
            valueText={exactPercent(prevalence)}
            grip={grip}
            onMove={setStop}
          />
          <p aria-hidden="true">
            {[0, MIDDLE, SCALE.lastStop].map((tick) => (
              <span key={tick}>{exactPercent(SCALE.valueAt(tick))}</span>
            ))}
          </p>
        </div>
        <b>{exactPercent(prevalence)}</b>
      </div>
      <p className="note">
        {`The test finds ${exactPercent(TEST.sensitivity)} of the infected, and clears ${exactPercent(TEST.specificity)} of the healthy. `}
        <a href={`#/${spec.id}?prevalence=${prevalence}`}>See why</a>
      </p>
    </div>
  );
}
