import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { SCRIPT } from './support/script';

test('the script is pure ASCII, so no charset can garble it', () => {
  expect(SCRIPT.findIndex((byte) => byte > 127)).toBe(-1);
});

test.each([6, 9])('the script is at most 75 kB when gzipped at level %d', (level) => {
  expect(gzipSync(SCRIPT, { level }).length).toBeLessThanOrEqual(75_000);
});
