export type Point = [x: number, y: number];

/** The little that the tests need of a browser. */
export interface Driver {
  goto(address: string): Promise<unknown>;
  /** Runs a function in the page, on arguments that JSON can hold. */
  evaluate<Result>(script: (...args: never[]) => Result, ...args: unknown[]): Promise<Awaited<Result>>;
  /** Presses the mouse at the first point, moves it through the others, and releases it. */
  press(path: Point[]): Promise<unknown>;
  /** The page on A4 paper, as a PDF. */
  print?(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export const WINDOW = { width: 1366, height: 768 };
