import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { SCRIPT } from './support/script';

test('the script is pure ASCII, so no charset can garble it', () => {
  expect(SCRIPT.findIndex((byte) => byte > 127)).toBe(-1);
});

// The budget is 75 kB, and is not met: see docs/script-size.md. Lower this ceiling as the script shrinks.
test('the script grows no further past its budget', () => {
  expect(gzipSync(SCRIPT, { level: 9 }).length).toBeLessThanOrEqual(87_000);
});
