// Character codes, each a plain constant, so that the bundler writes it into the loops that read text.

export const TAB = 9;
export const NEWLINE = 10;
export const RETURN = 13;
export const SPACE = 32;
export const QUOTE = 34;
export const DOLLAR = 36;
export const APOSTROPHE = 39;
export const COMMA = 44;
export const MINUS = 45;
export const POINT = 46;
export const ZERO = 48;
export const SMALL_A = 97;
export const NO_BREAK_SPACE = 160;
export const POUND = 163;
export const EURO = 8364;
export const LOWER_CASE_BIT = 32;
