// Installs the package as a stranger would, which is slow. `npm run test:install` runs this from the repository's root.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    name: 'install',
    include: ['packages/distribution/test/package.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
