import { lowered, SLOT, type Tex } from '../../../ui/formula/tex';

/**
 * Color and line breaks belong to the page. Dropping a color's command leaves its argument as a plain group.
 */
const PAGE_ONLY = /\\tone\{[^}]*\}|\\(?:prior|data|posterior|allowbreak)(?![a-zA-Z])/g;
const NUMBER = /^[<>≈]?[−-]?(?:∞|\d[\d.,]*(?: × 10[⁻⁰¹²³⁴-⁹]+)?)%?$/;

const IN_MATH: Readonly<Record<string, string>> = {
  '−': '-',
  ',': '{,}',
  '%': '\\%',
  '∞': '\\infty',
  '×': '\\times',
  '≈': '\\approx ',
};
const IN_TEXT: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '…': '\\ldots{}',
  '−': '$-$',
  '∞': '$\\infty$',
  '×': '$\\times$',
};

/** From α on, as in Unicode. pdfLaTeX takes none of these letters as they are. */
const GREEK =
  'alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau upsilon varphi chi psi omega'.split(
    ' ',
  );

function greekLatex(letter: string): string {
  const name = GREEK[letter.charCodeAt(0) - 'α'.charCodeAt(0)]!;
  return name === 'o' ? name : `\\${name} `;
}

function numberLatex(text: string): string {
  return text
    .replace(/[⁻⁰¹²³⁴-⁹]+/, (raised) => `^{${lowered(raised)}}`)
    .replace(/./g, (sign) => IN_MATH[sign] ?? sign);
}

function textLatex(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/./g, (sign) => IN_TEXT[sign] ?? ('{}$&#_%'.includes(sign) ? `\\${sign}` : sign));
}

function slotLatex(text: string, isInText: boolean): string {
  if (isInText) return textLatex(text);
  return NUMBER.test(text) ? numberLatex(text) : `\\text{${textLatex(text)}}`;
}

/** A slot comes in braces of its own, and a color adds another pair. One pair is enough. */
function withFewerBraces(shape: string): string {
  const fewer = shape.replace(/(?<!\\)\{(\{[^{}]*\})\}/g, '$1');
  return fewer === shape ? shape : withFewerBraces(fewer);
}

/**
 * The formula with its current numbers, for math mode in any LaTeX document that loads amsmath and amssymb.
 */
export function latexOf({ shape, slots }: Tex): string {
  /** For each open group, whether it is text rather than math. */
  const groups = [false];
  let slot = 0;
  const tokens = new RegExp(`\\\\text[a-z]{0,2}\\{|\\\\.|[{}α-ω${SLOT}]`, 'g');
  return withFewerBraces(shape.replace(PAGE_ONLY, '').replace(/\s+/g, ' '))
    .replace(tokens, (token) => {
      if (token === SLOT) return slotLatex(slots[slot++]!, groups.at(-1)!);
      if (/^[α-ω]/.test(token)) return groups.at(-1) ? `$${greekLatex(token)}$` : greekLatex(token);
      if (token === '}') groups.pop();
      else if (token === '{') groups.push(groups.at(-1)!);
      else if (token.startsWith('\\text')) groups.push(true);
      return token;
    })
    .replace(/(?<=\\[a-z]+) (?=[}$])/g, '')
    .replace(/(?<=[=+(,;] ?)\{([\d.]+)\}/g, '$1')
    .trim();
}
