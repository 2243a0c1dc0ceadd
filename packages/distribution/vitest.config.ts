import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'package',
    include: ['test/**/*.test.ts'],
    exclude: ['test/browsers/**'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    // The pages mostly wait for the computer's paced moves, so they run beside the installs.
    maxWorkers: 2,
    sequence: { groupOrder: 2 },
  },
});
