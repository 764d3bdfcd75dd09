import { lowered, SLOT, type Tex } from '../../../ui/formula/tex';

/** Color and line breaks belong to the page. Dropping a color's command leaves its argument as a plain group. */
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

/** The formula with its current numbers, for math mode in any LaTeX document that loads amsmath and amssymb. */
export function latexOf({ shape, slots }: Tex): string {
  /** For each open group, whether it is text rather than math. */
  const groups = [false];
  let slot = 0;
  const tokens = new RegExp(`\\\\text[a-z]{0,2}\\{|\\\\.|[{}${SLOT}]`, 'g');
  return withFewerBraces(shape.replace(PAGE_ONLY, '').replace(/\s+/g, ' '))
    .replace(tokens, (token) => {
      if (token === SLOT) return slotLatex(slots[slot++]!, groups.at(-1)!);
      if (token === '}') groups.pop();
      else if (token === '{') groups.push(groups.at(-1)!);
      else if (token.startsWith('\\text')) groups.push(true);
      return token;
    })
    .replace(/(?<=[=+(,;] ?)\{([\d.]+)\}/g, '$1')
    .trim();
}
