import { defineProject } from 'vitest/config';

export default defineProject({
  test: { name: 'messages', testTimeout: 120_000, maxWorkers: 2, sequence: { groupOrder: 1 } },
});
