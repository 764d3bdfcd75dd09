import { defineConfig } from 'vitest/config';

/** These replace globals or modules, or change a store. */
const STATEFUL = [
  'src/{app,store,ui/job,ui/formula,features/lessons/draft}/**/*.test.{ts,tsx}',
  'src/**/*.test.tsx',
];

export default defineConfig({
  test: {
    pool: 'threads',
    maxWorkers: '100%',
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'stateful', include: STATEFUL } },
      // Tests of pure code share one copy of each module, since loading them costs more than most tests do.
      {
        extends: true,
        test: { name: 'pure', include: ['src/**/*.test.ts'], exclude: STATEFUL, isolate: false },
      },
    ],
  },
});
