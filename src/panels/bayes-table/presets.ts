import { times } from '../../math/arrays';
import type { Preset } from '../panel';

const FACES = times(8, (face) => face + 1);
const die = (sides: number): string => FACES.map((face) => (face <= sides ? 1 : 0)).join();

export const presets: readonly Preset[] = [
  { name: 'Two bowls of cookies', note: 'You draw a vanilla one. Which bowl is it from?', link: '' },
  {
    name: 'Which die?',
    note: 'The 5 rules one out, and low rolls favor fewer sides',
    link: `hypotheses=4+sides,6+sides,8+sides&outcomes=${FACES.join()}&likelihood=${[4, 6, 8].map(die).join()}&seen=3,5,2&clues=Roll`,
  },
  {
    name: 'Monty Hall',
    note: 'You pick door 1, and he shows a goat behind 3. Switch!',
    link: 'hypotheses=Car+at+1,Car+at+2,Car+at+3&outcomes=Opens+2,Opens+3&likelihood=0.5,0.5,0,1,1,0&seen=2&clues=Monty',
  },
  {
    name: 'Two kinds of clue',
    note: 'A spam filter: naive Bayes multiplies the clues',
    link: 'hypotheses=Spam,Real+mail&prior=1,3&clues=Says+free,Sender&outcomes=Yes,No&likelihood=0.6,0.4,0.1,0.9&seen=1&outcomes-2=Known,Stranger&likelihood-2=0.1,0.9,0.7,0.3&seen-2=2',
  },
  {
    name: 'Hair and eye color',
    note: '592 students (Snee, 1974): far from independent',
    link: 'hypotheses=Black+hair,Brown+hair,Red+hair,Blond+hair&outcomes=Brown,Blue,Hazel,Green&joint=68,20,15,5,119,84,54,29,26,17,14,14,7,94,10,16&seen=2&clues=Eyes&view=joint',
  },
  {
    name: 'The COVID-19 test',
    note: 'The diagnostic test is a table of two by two',
    link: 'hypotheses=Healthy,Infected&prior=0.9,0.1&outcomes=Negative,Positive&likelihood=0.975,0.025,0.125,0.875&seen=2&clues=Test',
  },
];
