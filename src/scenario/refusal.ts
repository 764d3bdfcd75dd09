/** Input that cannot be used. The message is a sentence for the user that names the cause. */
export class Refusal extends Error {}

/**
 * Runs a reader of outside input.
 * A refusal is added to `problems`; any other error is a bug, and is thrown on.
 */
export function attempt<T>(problems: string[], read: () => T, subject?: string): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems.push(subject ? `${subject}: ${error.message}` : error.message);
    return undefined;
  }
}

/** The same where one refusal is all that there can be. */
export function orRefusal<T>(read: () => T): { result?: T; refusal?: string } {
  const problems: string[] = [];
  return { result: attempt(problems, read), refusal: problems[0] };
}

/** Users' text inside a message, cut so that a huge value cannot flood the page. */
export function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** A whole number inside a message: "1,000". */
export function grouped(count: number): string {
  return count.toLocaleString('en-US');
}

/** "1 row", "1,000 rows". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
