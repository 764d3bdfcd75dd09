import { chance, inFull, resolved, sig } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { factor, tex, type Tex } from '../../ui/formula/tex';
import type { Values } from './inputs';
import type { Model } from './model';
import { RECORDINGS } from './recordings';

export function meanFormula({ prior, posterior }: Model, { events, exposure }: Values): Tex {
  return tex`\mathbb E[\lambda\mid\mathcal D]=\frac{\prior\alpha+\data m}{\prior\beta+\data T}=\frac{\prior{${inFull(prior.a)}}+\data{${inFull(events)}}}{\prior{${inFull(prior.b)}}+\data{${inFull(exposure)}}}=\posterior{${resolved(posterior.mean, posterior.sd)}}`;
}

export function modeFormula({ posterior: { a, b, sd, distribution } }: Model): Tex {
  return a >= 1
    ? tex`\hat\lambda_{\mathrm{MAP}}=\frac{\prior\alpha+\data m-1}{\prior\beta+\data T}=\frac{${inFull(a)}-1}{${inFull(b)}}=\posterior{${resolved(distribution.mode, sd)}}`
    : tex`\alpha+m<1\;\Rightarrow\;\hat\lambda_{\mathrm{MAP}}=\posterior{${0}}`;
}

export function forecastFormulas(
  { posterior: { a, b }, chanceOfNext }: Model,
  { future, next }: Values,
): Tex[] {
  return [
    tex`p(k\mid\mathcal D)=\int\mathrm{Poisson}(k\mid\lambda t)\,\posterior{p(\lambda\mid\mathcal D)}\,d\lambda=\frac{\Gamma(a+k)}{\Gamma(a)\,k!}\,\allowbreak\Big(\frac b{b+t}\Big)^{a}\,\allowbreak\Big(\frac t{b+t}\Big)^{k}`,
    tex`a=${inFull(a)},\;\allowbreak b=${inFull(b)},\;\allowbreak t=${inFull(future)},\;\allowbreak k=${inFull(next)}\;\Rightarrow\;\posterior{${chance(chanceOfNext)}}`,
  ];
}

function likelihoodStep({ observed, events, exposure }: Values): StepData {
  const kernel = tex`\lambda^m e^{-\lambda T}=\data{\lambda^{${inFull(events)}}e^{-${factor(inFull(exposure))}\,\lambda}}`;
  return { title: 'Write the likelihood', ...RECORDINGS[observed].likelihood(kernel) };
}

function maximumStep({ mle, posterior }: Model, { events, exposure }: Values): Omit<StepData, 'title'> {
  if (mle === null)
    return {
      text: 'With no exposure the likelihood is flat, so it has no peak.',
      math: tex`p(\mathcal D\mid\lambda)=1\text{ for every }\lambda`,
    };
  const estimate = tex`\data{\hat\lambda}=\frac mT=\frac{${inFull(events)}}{${inFull(exposure)}}=\data{${resolved(mle, Math.min(mle, posterior.sd))}}`;
  return events === 0
    ? {
        text: 'With no event the slope of the log is negative everywhere, so the maximum is at 0: it says that none will ever come.',
        math: tex`\frac m\lambda-T<0\;\Rightarrow\;${estimate}`,
      }
    : {
        text: 'The log is m log λ − λT. Set its slope to zero.',
        math: tex`\frac m\lambda-T=0\;\Rightarrow\;${estimate}`,
      };
}

export function steps(model: Model, values: Values): StepData[] {
  const { prior, posterior, forecast } = model;
  return [
    likelihoodStep(values),
    { title: 'Maximize it', ...maximumStep(model, values) },
    {
      title: 'Choose a prior',
      text: 'The Gamma distribution has the likelihood’s form. It is worth α events in an exposure of β. Some books give the scale 1/β in place of β.',
      math: tex`\prior{\mathrm{Gamma}(\lambda\mid\alpha,\beta)}=\frac{\beta^\alpha}{\Gamma(\alpha)}\,\lambda^{\alpha-1}e^{-\beta\lambda},\quad\allowbreak\alpha=\prior{${inFull(prior.a)}},\quad\allowbreak\beta=\prior{${inFull(prior.b)}}`,
    },
    {
      title: 'Multiply',
      text: 'The powers add, and so do the exponents. The posterior is a Gamma again, with shape a and rate parameter b: the prior is conjugate.',
      math: [
        tex`\posterior{p(\lambda\mid\mathcal D)}\propto\data{\lambda^m e^{-\lambda T}}\,\prior{\lambda^{\alpha-1}e^{-\beta\lambda}}=\posterior{\lambda^{\alpha+m-1}e^{-(\beta+T)\lambda}}`,
        tex`a=\prior\alpha+\data m=\posterior{${inFull(posterior.a)}},\quad\allowbreak b=\prior\beta+\data T=\posterior{${inFull(posterior.b)}}`,
      ],
    },
    {
      title: 'Find its mean and its peak',
      text: 'The mean is all the events, real and prior, over all the exposure. The density leans to the right, so its peak, the maximum a posteriori (MAP) estimate, lies below the mean.',
      math: [meanFormula(model, values), modeFormula(model)],
    },
    {
      title: 'Predict',
      text: 'For the count k in a further exposure t, average the Poisson over every possible rate. That gives a negative binomial.',
      math: forecastFormulas(model, values),
    },
    {
      title: 'Count the cost of doubt',
      text: 'A Poisson count’s variance equals its mean. The forecast’s is greater, by the doubt about λ. More exposure b shrinks that part.',
      math: tex`\mathbb E[k]=\frac{at}b=\posterior{${sig(forecast.mean)}},\quad\allowbreak\mathrm{Var}[k]=\frac{at}b\Big(1+\frac tb\Big)=\posterior{${sig(forecast.variance)}}`,
    },
  ];
}
