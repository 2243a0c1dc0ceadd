import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'playground',
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    // In one queue with the package's tests.
    maxWorkers: 2,
    sequence: { groupOrder: 2 },
  },
});
