import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'playground',
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    fileParallelism: false,
  },
});
