// The same tests on dist/bean-game.js, which is rewritten to be small and has its own base class.
import { defineProject, mergeConfig } from 'vitest/config';
import elements from './vitest.config.ts';

export default defineProject(
  mergeConfig(elements, {
    cacheDir: 'node_modules/.vite/script',
    resolve: { alias: [{ find: /^\.\.\/src$/, replacement: '/testing/load-script.js' }] },
    test: { name: 'script' },
  }),
);
