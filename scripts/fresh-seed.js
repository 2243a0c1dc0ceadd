// Runs the engine's tests with a seed drawn now, or with TEST_SEED if it is set. Arguments go to vitest.
import console from 'node:console';
import { randomInt } from 'node:crypto';
import process from 'node:process';
import { pnpm } from './pnpm.js';

process.env.TEST_SEED ||= String(randomInt(2 ** 31));
const reminder = `To repeat this run: TEST_SEED=${process.env.TEST_SEED} npm run test:fresh`;

console.log(reminder);
process.exitCode = pnpm(['exec', 'vitest', 'run', '--project', 'engine', ...process.argv.slice(2)]);
if (process.exitCode !== 0) console.log(reminder);
