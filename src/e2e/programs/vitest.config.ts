import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['src/e2e/programs/*.check.ts'], testTimeout: 300_000 } });
