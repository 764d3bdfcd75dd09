import { ofChapter, scene, text, type BuiltInLesson } from './lesson';

const { raw } = String;

export const probability: BuiltInLesson = {
  ...ofChapter('probability'),
  about: 'Bayes’ rule for a test and for any clue, then the common distributions.',
  scenes: [
    text(
      'start',
      'What does a result tell you?',
      raw`A probability is a share: of all the ways that things could be, how many are like this? We write $p(A)$ for the probability of $A$, and $p(A \mid B)$ for its probability once $B$ is known.`,
      raw`The order matters. Most sick people test positive, and yet most people who test positive may be healthy. This lesson shows how to get from the one to the other.`,
      raw`When a scene asks, guess first. Then drag anything you like: Restore scene puts it back.`,
    ),
    scene(
      'guess',
      'test?prevalence=0.02&sensitivity=0.9&specificity=0.95&results=1&ask=infected-after-results',
      raw`A fairly good test, for a fairly rare disease. Go with your instinct.`,
      raw`26.9%. Picture 2,000 people. Of the 40 infected, 36 test positive. But so do 98 of the healthy, and you are one of those 134.`,
    ),
    scene(
      'multiply',
      'test?prevalence=0.02&sensitivity=0.9&specificity=0.95&results=&working=1',
      raw`Start before the test. To be infected and test positive, you must first be infected, and then be caught: $0.02 \times 0.9 = 0.018$.`,
    ),
    scene(
      'add',
      'test?prevalence=0.02&sensitivity=0.9&specificity=0.95&results=&working=2',
      raw`There are two ways to test positive: a true alarm, and a false one. Add them: $0.018 + 0.049 = 0.067$.`,
    ),
    scene(
      'divide',
      'test?prevalence=0.02&sensitivity=0.9&specificity=0.95&results=1&working=3',
      raw`Your result rules out everyone who tested negative. Of those who are left, the infected share is $0.018 / 0.067 = 0.269$.`,
    ),
    scene(
      'drag-prevalence',
      'test?prevalence=0.02&sensitivity=0.9&specificity=0.95&results=1&pin.prevalence=0.02&pin.sensitivity=0.9&pin.specificity=0.95&pin.results=1',
      raw`The same result means different things in different places. Drag the prevalence until a positive is as likely to be true as false. Then restore the scene, and get there with the specificity.`,
    ),
    scene(
      'retest',
      'test?prevalence=0.02&sensitivity=0.9&specificity=0.95&results=1,1&ask=infected-after-results',
      raw`You test again, with independent errors. What you believed after the first result is your prior for the second.`,
      raw`86.9%. A positive is 18 times as likely if you are infected, so each one multiplies the odds by 18.`,
    ),
    scene(
      'bowls',
      'bayes-table?hypotheses=Bowl+1,Bowl+2&prior=1,1&outcomes=Vanilla,Chocolate&likelihood=30,10,20,20&seen=1&ask=posterior-1',
      raw`The rule is not about medicine. Here the hypotheses are two bowls of cookies, and the clue is the one that you drew.`,
      raw`60%. Both bowls were equally likely, and they give vanilla with chances 0.75 and 0.5. So the first has $0.75 / (0.75 + 0.5)$.`,
    ),
    scene(
      'bowls-divide',
      'bayes-table?hypotheses=Bowl+1,Bowl+2&prior=1,1&outcomes=Vanilla,Chocolate&likelihood=30,10,20,20&seen=1&working=5',
      raw`The same three moves: multiply, add, divide. Drag the prior of Bowl 1 down until vanilla leaves you undecided.`,
    ),
    scene(
      'monty',
      'bayes-table?hypotheses=Car+at+1,Car+at+2,Car+at+3&outcomes=Opens+2,Opens+3&likelihood=0.5,0.5,0,1,1,0&seen=2&clues=Monty&ask=posterior-1',
      raw`A car is behind one of three doors, and you pick the first. The host knows where it is, and always opens another door with a goat. He opens the third.`,
      raw`Still 33.3%, so switch. With the car behind your door he had a choice. With the car behind the second he had none, so what you saw is twice as likely there.`,
    ),
    text(
      'distributions',
      'When the outcome is a number',
      raw`A table lists a chance for each outcome. For a count or a measurement $X$, a formula with a few parameters does the same job. That is a distribution.`,
      raw`For a count, add up the chances of the values that you care about. For a measurement, take the area under a curve, the density:`,
      raw`$P(a \le X \le b) = \int_a^b p(x)\, dx$`,
    ),
    scene(
      'binomial',
      'distribution?family=binomial&n=10&p=0.5&low=8&high=&at=8&ask=probability',
      raw`The binomial counts successes in independent tries. Would eight heads or more in ten flips make you doubt a coin?`,
      raw`0.0547. Of 1,024 equally likely sequences, $45 + 10 + 1 = 56$ have that many. A fair coin does it about once in 18 tries.`,
    ),
    scene(
      'poisson',
      'distribution?family=binomial&n=10&p=0.3&low=&high=1&at=1&limit=poisson',
      raw`With many tries and a small chance, only the mean count matters, and the binomial becomes a Poisson. Set $n$ to 100 and $p$ to 0.03, and watch the two meet.`,
    ),
    scene(
      'area',
      'distribution?family=gaussian&mu=0&sigma=1&low=-1&high=1&working=3',
      raw`For a measurement, probability is area. A Gaussian has 68% within one standard deviation. Drag the ends outward until they hold nineteen values in twenty.`,
    ),
    scene(
      'heavy-tails',
      'distribution?family=student-t&df=3&low=-1.96&high=1.96&region=tails&limit=gaussian',
      raw`Not every bell is Gaussian. Beyond these ends a Gaussian has 5%, and this Student’s $t$ has 14.5%. Drag its degrees of freedom up, and its tails thin.`,
    ),
    text(
      'summary',
      'What to keep',
      raw`Bayes’ rule weighs each hypothesis $h$ by how well it predicted the data $D$:`,
      raw`$p(h \mid D) = \frac{p(D \mid h)\, p(h)}{p(D)}$`,
      raw`Multiply prior by likelihood, add the products to get $p(D)$, and divide. So far you were given every parameter. The next chapter finds them from data.`,
    ),
  ],
};
