// Firefox and WebKit, which few machines have. `npm run test:browsers` runs this from the repository's root.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    name: 'browsers',
    include: ['packages/distribution/test/browsers/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
