import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'package',
    include: ['test/**/*.test.ts'],
    // These have commands of their own.
    exclude: ['test/browsers/**', 'test/programs/**', 'test/package.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
    sequence: { groupOrder: 2 },
  },
});
