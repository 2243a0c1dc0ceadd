// Checks against other people's programs, such as WordPress. `npm run test:programs` runs this from the repository's root.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    name: 'programs',
    include: ['packages/*/test/programs/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
